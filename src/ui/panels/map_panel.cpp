#include <cmath>

#include "editor/commands/edit_commands.h"
#include "editor/commands/trace_commands.h"
#include "format/hexmap_format.h"
#include "ui/controls/checked_fields.h"
#include "ui/controls/widgets.h"
#include "ui/interface.h"
#include "ui/theme.h"

namespace hexmap {
namespace {

void drawStyle(Tab& tab) {
  GeometryStyle style = tab.open.document.map().style;
  rowLabel("Terraces");
  if (ImGui::SliderInt("##terraces", &style.terracesPerSlope, 0, GeometryStyle::kMaxTerraces, "%d",
                       ImGuiSliderFlags_AlwaysClamp))
    editMapSetting(tab, "Terraces", &Map::style, style);
  tooltip("The treads between two hexes that are one level apart");
  if (double height = style.levelHeight(); sliderRow("Step height", height, GeometryStyle::kLevelHeight,
                                                     "The height of one level, as a share of a hex's radius")) {
    style.elevationStep = height * style.radius;
    editMapSetting(tab, "Step height", &Map::style, style);
  }
  if (sliderRow("Level top", style.solidFactor, GeometryStyle::kSolidFactor,
                "The size of a hex's level top. The rest blends into its neighbours")) {
    editMapSetting(tab, "Level top", &Map::style, style);
  }
  if (sliderRow("Irregularity", style.irregularity, {0, 1}, "From clean board-game hexes to natural ones"))
    editMapSetting(tab, "Irregularity", &Map::style, style);
}

void drawAdvanced(Tab& tab) {
  const Shared<UserData> data = tab.open.document.map().data;
  GeometryStyle style = tab.open.document.map().style;
  rowLabel("Seed");
  if (ImGui::InputScalar("##seed", ImGuiDataType_U32, &style.seed)) editMapSetting(tab, "Seed", &Map::style, style);
  tooltip("Another seed bends the hexes and scatters the trees and houses differently");
  rowLabel("Hex radius");
  if (double radius = style.radius; ImGui::InputDouble("##cellRadius", &radius, 0, 0, "%g") && std::isfinite(radius)) {
    const double height = style.levelHeight();
    style.radius = std::clamp(radius, GeometryStyle::kRadius.min, GeometryStyle::kRadius.max);
    style.elevationStep = height * style.radius;
    editMapSetting(tab, "Hex radius", &Map::style, style);
  }
  tooltip("From a hex's centre to a corner, in your engine's units",
          "It scales exported meshes, and does not change the look");
  if (std::optional<Properties> properties = propertiesEditor(data->properties))
    editMapSetting(tab, "Edit map properties", &Map::data, UserData{std::move(*properties), data->unknownKeys});
}

void drawUnderlay(Tab& tab) {
  const Map map = tab.open.document.map();
  if (!map.aids->underlay) return;
  TracedPicture underlay = *map.aids->underlay;
  ImGui::PushID("underlay");
  if (iconButton(underlay.shown ? icon::kShown : icon::kNotShown, "Show or hide the picture"))
    underlay.shown = !underlay.shown;
  ImGui::SameLine();
  actionButton(tab, "trace.remove", icon::kDelete, {ImGui::GetFrameHeight(), 0});
  ImGui::SameLine();
  nameText(Path(underlay.file).filename().string());
  if (const std::string& problem = tab.open.underlay.problem; !problem.empty()) {
    wrappedText(problem, kTrouble);
    actionButton(tab, "trace.choose", "Find it...", {-FLT_MIN, 0});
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
  underlay.turn = typed("Turned", underlay.turn, "degrees", SavedViewsAndTracing::kAngles).value_or(underlay.turn);
  if (underlay != map.aids->underlay) editUnderlay(tab, underlay);
  ImGui::PopID();
  ImGui::Separator();
}

void drawMeasures(Tab& tab) {
  MapScale scale = tab.open.document.map().scale;
  rowLabel("One hex is");
  ImGui::SetNextItemWidth(em(4.5F));
  if (auto hex = scale.hex > 0 ? std::optional(scale.hex) : std::nullopt;
      typedNumber("##hex", hex, MapScale::kRange, "no scale")) {
    scale.hex = hex.value_or(0);
    editMapSetting(tab, "Scale", &Map::scale, scale);
  }
  tooltip("From a hex's middle to its neighbour's, for the ruler");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (textField("##unit", scale.unit, "miles, km, m...", ImGuiInputTextFlags_AutoSelectAll)) {
    scale.unit.resize(headOf(scale.unit, MapScale::kLongestUnit).size());
    editMapSetting(tab, "Scale", &Map::scale, scale);
  }
  rowLabel("Numbering");
  if (HexNumbering numbering = tab.open.document.map().numbering; segmented(numbering, {"0,0 (column, row)", "0101"}))
    editMapSetting(tab, "Numbering", &Map::numbering, numbering);
}

}  // namespace

void drawMapPanel(Tab& tab) {
  drawUnderlay(tab);
  drawMeasures(tab);
  drawStyle(tab);
  const GridShape shape = tab.open.document.map().grid.shape();
  heading(fmt::format("{} x {} hexes, {}, {} {} shifted", shape.width, shape.height, nameOf(shape.layout.orientation),
                      nameOf(shape.layout.stagger), shape.layout.pointy() ? "rows" : "columns"));
  const ImVec2 size(shareOfRow(3), 0);
  actionButton(tab, "map.resize", "Resize...", size);
  ImGui::SameLine();
  actionButton(tab, "map.shift", "Shift...", size);
  ImGui::SameLine();
  actionButton(tab, "map.sea-level", "Sea level...", size);
  actionButton(tab, "map.wrap", "East meets west", {-FLT_MIN, 0});
  if (advanced()) drawAdvanced(tab);
}

}  // namespace hexmap
