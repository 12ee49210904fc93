#include "editor/commands/field_commands.h"
#include "editor/tools/shared_options.h"
#include "ui/controls/option_controls.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

/// Starts a line of the tool's options with a checkbox in place of the usual label.
void switchLabel(Options& options, OptionKey<bool> key) {
  optionControls(options, {options.row(key)});
  ImGui::SameLine(ImGui::GetCursorStartPos().x + em(6));
  ImGui::SetNextItemWidth(-FLT_MIN);
}

void drawPaintRows(Options& options, const PaletteEntry& entry) {
  switchLabel(options, kPaintColourOption);
  colourChip(entry.colour);
  ImGui::SameLine();
  nameText(entry.name);
  switchLabel(options, kPaintElevationOption);
  if (optionControls(options, {options.row(kElevationOption)})) options.set(kPaintElevationOption, true);
}

void drawPaintsRow(std::optional<Colour> colour, std::string_view name) {
  rowLabel("Paints");
  if (colour) {
    colourChip(*colour);
    ImGui::SameLine();
  }
  nameText(name);
}

void drawFieldRows(Tab& tab, const FieldBrush& brush) {
  const Field& field = (*tab.open.document.map().fields)[brush.field];
  drawPaintsRow(brush.value != 0 ? std::optional(tintOf(field, brush.value).colour) : std::nullopt,
                valueText(field, brush.value));
  if (ImGui::Button("Paint the terrain instead", {-FLT_MIN, 0})) stopPaintingField(tab.open);
}

void drawLine(Tab& tab, const ToolPanelRow& line) {
  if (!line.words.empty()) dimText(line.words);
  if (line.buttons.empty()) return;
  const ImVec2 size(shareOfRow(static_cast<int>(line.buttons.size())), 0);
  for (const ActionButton& button : line.buttons) {
    if (&button != line.buttons.data()) ImGui::SameLine();
    actionButton(tab, button.action, button.label, size);
  }
}

void drawOptionsOf(Tab& tab, const Tool& tool) {
  // A choice with a label longer than this many bytes is shown as a list, since the label would not fit in a row of
  // four buttons.
  constexpr std::size_t kLongestButton = 10;
  OptionDeclarations rows = tool.options;
  const std::vector labels = tool.choiceLabels ? tool.choiceLabels(toolView(tab)) : std::vector<std::string>();
  for (std::size_t i = 0; i < labels.size(); ++i) {
    rows.front().alternatives[i].label = labels[i];
    if (labels[i].size() > kLongestButton) rows.front().control = OptionWidget::kList;
  }
  optionControls(tab.editor.settings.tools, rows);
}

void drawToolOptions(Tab& tab) {
  const Tool& tool = activeTool(tab);
  Options& options = tab.editor.settings.tools;
  if (const std::optional<FieldBrush> brush = fieldBrushOf(tab.open); tool.paints && brush && brush->active) {
    drawFieldRows(tab, *brush);
  } else if (const std::optional<TerrainBrush>& landscape = tab.open.paint.landscape; tool.paints && landscape) {
    drawPaintsRow(landscape->ground.colour, landscape->name);
  } else if (tool.paints) {
    drawPaintRows(options, chosenEntry(toolView(tab)));
  }
  drawOptionsOf(tab, tool);
  // The tool's list of panel controls is copied, because one of its buttons may destroy the tool during the loop.
  for (const ToolPanelRow& line : std::vector(tool.lines)) {
    if (options.holds(line.when)) drawLine(tab, line);
  }
}

void drawTitleRow(Tab& tab) {
  Options& options = tab.editor.settings.tools;
  const Tool& tool = activeTool(tab);
  ImGui::AlignTextToFramePadding();
  text(fmt::format("{}  {}", tool.icon, tool.name));
  if (playersWatch(tab.open)) return;
  ImGui::SameLine(ImGui::GetCursorStartPos().x + ImGui::GetContentRegionAvail().x - em(12.5F));
  leaveRoomForButtons(1);
  optionControls(options, {options.row(kSymmetryOption)});
  tooltip("Every tool repeats what it does, in a mirror or around a centre");
  ImGui::SameLine();
  actionButton(tab, "symmetry-centre", icon::kCentre, {ImGui::GetFrameHeight(), 0});
}

}  // namespace

void drawToolPanel(Tab& tab) {
  constexpr float kOptionRows = 4;
  drawTitleRow(tab);
  // The tool's hint and options always take the same height, so that the controls below do not move when the user
  // switches tools.
  const float options = ImGui::GetCursorPosY() + em(2) + ImGui::GetStyle().ItemSpacing.y;
  dimText(activeTool(tab).hint);
  ImGui::SetCursorPosY(std::max(options, ImGui::GetCursorPosY()));
  drawToolOptions(tab);
  ImGui::SetCursorPosY(std::max(options + (kOptionRows * ImGui::GetFrameHeightWithSpacing()), ImGui::GetCursorPosY()));
}

}  // namespace hexmap
