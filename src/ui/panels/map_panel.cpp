#include <cmath>

#include "format/hexmap_format.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"

namespace hexmap {
namespace {

void drawStyle(Editor& editor) {
  Map map = editor.open.document.map();
  Style& style = map.style;
  rowLabel("Terraces");
  if (ImGui::SliderInt("##terraces", &style.terracesPerSlope, 0, Style::kMaxTerraces, "%d",
                       ImGuiSliderFlags_AlwaysClamp))
    stageEdit(editor, "Terraces", map);
  tooltip("Terraces per slope: the treads between two cells that are one level apart");
  if (double height = style.levelHeight();
      sliderRow("Step height", height, Style::kLevelHeight, "The height of one level, as a share of a cell's radius")) {
    style.elevationStep = height * style.radius;
    stageEdit(editor, "Step height", map);
  }
  if (sliderRow("Solid factor", style.solidFactor, Style::kSolidFactor,
                "The size of a cell's level top. The rest blends into its neighbours")) {
    stageEdit(editor, "Solid factor", map);
  }
  if (sliderRow("Irregularity", style.irregularity, {0, 1}, "From clean board-game hexes to natural ones"))
    stageEdit(editor, "Irregularity", map);
  rowLabel("Seed");
  if (ImGui::InputScalar("##seed", ImGuiDataType_U32, &style.seed)) stageEdit(editor, "Seed", map);
  tooltip("Another seed bends the cells and scatters the trees and houses differently");
  rowLabel("Cell radius");
  if (double radius = style.radius; ImGui::InputDouble("##cellRadius", &radius, 0, 0, "%g") && std::isfinite(radius)) {
    const double height = style.levelHeight();
    style.radius = std::clamp(radius, Style::kRadius.min, Style::kRadius.max);
    style.elevationStep = height * style.radius;
    stageEdit(editor, "Cell radius", map);
  }
  tooltip("From a cell's centre to a corner, in your engine's units",
          "It scales exported meshes, and does not change the look");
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
  tooltip("From a cell's middle to its neighbour's, for the ruler");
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
  drawMeasures(editor);
  drawStyle(editor);
  const GridShape shape = editor.open.document.map().grid.shape();
  heading(fmt::format("{} x {} cells, {}, {} {} shifted", shape.width, shape.height, nameOf(shape.layout.orientation),
                      nameOf(shape.layout.stagger), shape.layout.pointy() ? "rows" : "columns"));
  const ImVec2 size(shareOfRow(3), 0);
  actionButton(editor, "map.resize", "Resize...", size);
  ImGui::SameLine();
  actionButton(editor, "map.shift", "Shift...", size);
  ImGui::SameLine();
  actionButton(editor, "map.sea-level", "Sea level...", size);
  actionButton(editor, "map.wrap", "East meets west", {-FLT_MIN, 0});
  heading("Map properties");
  Map map = editor.open.document.map();
  if (std::optional<Properties> properties = propertiesEditor(map.data->properties)) {
    map.data = UserData{std::move(*properties), map.data->unknownKeys};
    stageEdit(editor, "Edit map properties", map);
  }
}

}  // namespace hexmap
