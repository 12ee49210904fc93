#include "editor/tools/shared_options.h"
#include "ui/controls/option_controls.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

void drawToolButtons(Editor& editor) {
  constexpr int kPerRow = 6;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.2F), em(0.2F)});
  const ImVec2 size(shareOfRow(kPerRow), em(2.35F));
  int index = -1;
  for (const Tool& tool : editor.environment.tools) {
    if (playersWatch(editor.open) && !tool.forPlayers) continue;
    if (++index % kPerRow != 0) ImGui::SameLine();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const Action& action = actionWithId(editor.actions, fmt::format("tool.{}", tool.id));
    ImGui::PushID(index);
    if (toggleButton("##tool", action.checked(editor), size)) runAction(editor, action);
    ImGui::PopID();
    tooltip(tool.key.empty() ? std::string(tool.name) : fmt::format("{}  ({})", tool.name, tool.key), tool.hint);

    ImDrawList* list = ImGui::GetWindowDrawList();
    drawText(list, {corner.x + ((size.x - sizeOf(tool.icon).x) / 2), corner.y + em(0.25F)}, kInk, tool.icon);
    const float shrink = std::min(0.78F, (size.x - em(0.1F)) / sizeOf(tool.caption).x);
    const ImVec2 captionCorner(corner.x + ((size.x - (sizeOf(tool.caption).x * shrink)) / 2),
                               corner.y + em(1.75F - (shrink / 2)));
    list->AddText(ImGui::GetFont(), em(shrink), captionCorner, kInk, tool.caption.data(),
                  tool.caption.data() + tool.caption.size());
  }
  ImGui::PopStyleVar();
  ImGui::Spacing();
}

/// Starts a row whose label is a switch.
void switchLabel(Options& options, std::string_view id) {
  optionControls(options, {*options.find(id)});
  ImGui::SameLine(ImGui::GetCursorStartPos().x + em(6));
  ImGui::SetNextItemWidth(-FLT_MIN);
}

void drawPaintRows(Options& options, const PaletteEntry& entry) {
  switchLabel(options, "paint-colour");
  colourChip(entry.colour);
  ImGui::SameLine();
  nameText(entry.name);
  switchLabel(options, "paint-elevation");
  if (optionControls(options, {*options.find("elevation")})) options.set("paint-elevation", 1);
}

void drawFieldRows(Editor& editor, const FieldBrush& brush) {
  const Field& field = (*editor.open.document.map().fields)[brush.field];
  rowLabel("Paints");
  if (brush.value != 0) {
    colourChip(tintOf(field, brush.value).colour);
    ImGui::SameLine();
  }
  nameText(valueText(field, brush.value));
  if (ImGui::Button("Paint the terrain instead", {-FLT_MIN, 0})) editor.open.fieldBrush.active = false;
}

void drawLine(Editor& editor, const PanelLine& line) {
  if (!line.words.empty()) dimText(line.words);
  if (line.buttons.empty()) return;
  const ImVec2 size(shareOfRow(static_cast<int>(line.buttons.size())), 0);
  for (const ActionButton& button : line.buttons) {
    if (&button != line.buttons.data()) ImGui::SameLine();
    actionButton(editor, button.action, button.label, size);
  }
}

void drawToolOptions(Editor& editor) {
  // One that has taken over with nothing to show leaves the chosen one's options in place.
  const Tool& tool = activeTool(editor).lines.empty() ? chosenTool(editor) : activeTool(editor);
  Options& options = editor.user.settings.tools;
  if (const std::optional<FieldBrush> brush = fieldBrushOf(editor.open); tool.paints && brush && brush->active) {
    drawFieldRows(editor, *brush);
  } else if (tool.paints) {
    drawPaintRows(options, (*editor.open.document.map().palette)[chosenTerrain(toolView(editor))]);
  }
  optionControls(options, tool.options);
  // A button may end the tool that these belong to.
  for (const PanelLine& line : std::vector(tool.lines)) {
    if (options.holds(line.when)) drawLine(editor, line);
  }
}

void drawSymmetryRow(Editor& editor) {
  Options& options = editor.user.settings.tools;
  rowLabel("Symmetry");
  ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
  optionControls(options, {*options.find("symmetry")});
  ImGui::SameLine();
  actionButton(editor, "symmetry-centre", icon::kCentre, {ImGui::GetFrameHeight(), 0});
}

}  // namespace

void drawToolPanel(Editor& editor) {
  constexpr float kOptionRows = 4;
  drawToolButtons(editor);
  // The options always take the same room, so that what is below stays where the hand expects it.
  const float below = ImGui::GetCursorPosY() + (kOptionRows * ImGui::GetFrameHeightWithSpacing());
  drawToolOptions(editor);
  ImGui::SetCursorPosY(std::max(below, ImGui::GetCursorPosY()));
  if (!playersWatch(editor.open)) drawSymmetryRow(editor);
}

}  // namespace hexmap
