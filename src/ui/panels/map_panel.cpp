#include <cmath>

#include "edit/tracing.h"
#include "format/hexmap_format.h"
#include "ui/controls/checked_fields.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

void drawStyle(Editor& editor) {
  Map map = editor.open.document.map();
  Style& style = map.style;
  rowLabel("Terraces");
  if (ImGui::SliderInt("##terraces", &style.terracesPerSlope, 0, Style::kMaxTerraces, "%d",
                       ImGuiSliderFlags_AlwaysClamp))
    stageEdit(editor, "Terraces", map);
  tooltip("The treads between two hexes that are one level apart");
  if (double height = style.levelHeight();
      sliderRow("Step height", height, Style::kLevelHeight, "The height of one level, as a share of a hex's radius")) {
    style.elevationStep = height * style.radius;
    stageEdit(editor, "Step height", map);
  }
  if (sliderRow("Level top", style.solidFactor, Style::kSolidFactor,
                "The size of a hex's level top. The rest blends into its neighbours")) {
    stageEdit(editor, "Level top", map);
  }
  if (sliderRow("Irregularity", style.irregularity, {0, 1}, "From clean board-game hexes to natural ones"))
    stageEdit(editor, "Irregularity", map);
}

void drawAdvanced(Editor& editor) {
  Map map = editor.open.document.map();
  Style& style = map.style;
  rowLabel("Seed");
  if (ImGui::InputScalar("##seed", ImGuiDataType_U32, &style.seed)) stageEdit(editor, "Seed", map);
  tooltip("Another seed bends the hexes and scatters the trees and houses differently");
  rowLabel("Hex radius");
  if (double radius = style.radius; ImGui::InputDouble("##cellRadius", &radius, 0, 0, "%g") && std::isfinite(radius)) {
    const double height = style.levelHeight();
    style.radius = std::clamp(radius, Style::kRadius.min, Style::kRadius.max);
    style.elevationStep = height * style.radius;
    stageEdit(editor, "Hex radius", map);
  }
  tooltip("From a hex's centre to a corner, in your engine's units",
          "It scales exported meshes, and does not change the look");
  if (std::optional<Properties> properties = propertiesEditor(map.data->properties)) {
    map.data = UserData{std::move(*properties), map.data->unknownKeys};
    stageEdit(editor, "Edit map properties", map);
  }
}

void drawUnderlay(Editor& editor) {
  const Map map = editor.open.document.map();
  if (!map.aids->underlay) return;
  Underlay underlay = *map.aids->underlay;
  ImGui::PushID("underlay");
  if (iconButton(underlay.shown ? icon::kShown : icon::kNotShown, "Show or hide the picture"))
    underlay.shown = !underlay.shown;
  ImGui::SameLine();
  actionButton(editor, "trace.remove", icon::kDelete, {ImGui::GetFrameHeight(), 0});
  ImGui::SameLine();
  nameText(Path(underlay.file).filename().string());
  if (const std::string& problem = editor.open.underlay.problem; !problem.empty()) {
    wrappedText(problem, kTrouble);
    actionButton(editor, "trace.choose", "Find it...", {-FLT_MIN, 0});
  }
  sliderRow("Opacity", underlay.opacity, {0, 1}, "At 1, it hides the ground's colours");
  const auto typed = [&](const char* name, double value, const char* unit, Interval range) {
    rowLabel(name);
    ImGui::SetNextItemWidth(em(6));
    std::optional number = std::round(value * 100) / 100;
    const bool changed = typedNumber(fmt::format("##{}", name).c_str(), number, range);
    ImGui::SameLine();
    text(unit);
    return changed ? number : std::nullopt;
  };
  if (const auto hexes = typed("Width", underlay.width / kCellWidth, "hexes", {0.1, 100'000}))
    underlay.width = *hexes * kCellWidth;
  underlay.turn = typed("Turned", underlay.turn, "degrees", Aids::kAngles).value_or(underlay.turn);
  if (underlay != map.aids->underlay) stageEdit(editor, "Adjust the picture", withUnderlay(map, underlay));
  ImGui::PopID();
  ImGui::Separator();
}

void drawMeasures(Editor& editor) {
  Map map = editor.open.document.map();
  rowLabel("One hex is");
  ImGui::SetNextItemWidth(em(4.5F));
  if (auto hex = map.scale.hex > 0 ? std::optional(map.scale.hex) : std::nullopt;
      typedNumber("##hex", hex, MapScale::kRange, "no scale")) {
    map.scale.hex = hex.value_or(0);
    stageEdit(editor, "Scale", map);
  }
  tooltip("From a hex's middle to its neighbour's, for the ruler");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (textField("##unit", map.scale.unit, "miles, km, m...", ImGuiInputTextFlags_AutoSelectAll)) {
    map.scale.unit.resize(headOf(map.scale.unit, MapScale::kLongestUnit).size());
    stageEdit(editor, "Scale", map);
  }
  rowLabel("Numbering");
  if (segmented(map.numbering, {"0,0 (column, row)", "0101"})) stageEdit(editor, "Numbering", map);
}

}  // namespace

void drawMapPanel(Editor& editor) {
  drawUnderlay(editor);
  drawMeasures(editor);
  drawStyle(editor);
  const GridShape shape = editor.open.document.map().grid.shape();
  heading(fmt::format("{} x {} hexes, {}, {} {} shifted", shape.width, shape.height, nameOf(shape.layout.orientation),
                      nameOf(shape.layout.stagger), shape.layout.pointy() ? "rows" : "columns"));
  const ImVec2 size(shareOfRow(3), 0);
  actionButton(editor, "map.resize", "Resize...", size);
  ImGui::SameLine();
  actionButton(editor, "map.shift", "Shift...", size);
  ImGui::SameLine();
  actionButton(editor, "map.sea-level", "Sea level...", size);
  actionButton(editor, "map.wrap", "East meets west", {-FLT_MIN, 0});
  if (advanced()) drawAdvanced(editor);
}

}  // namespace hexmap
