#include "editor/job.h"
#include "io/hexmap_format.h"
#include "ui/interface.h"
#include "ui/widgets.h"

namespace hexmap {
namespace {

/// Moves in hundredths, so that files get short numbers.
bool styleSlider(const char* name, double& value, Interval range, std::string_view help) {
  rowLabel(name);
  ImGui::PushID(name);
  const bool changed = ImGui::SliderScalar("##value", ImGuiDataType_Double, &value, &range.min, &range.max, "%.2f",
                                           ImGuiSliderFlags_AlwaysClamp);
  ImGui::PopID();
  tooltip(help);
  if (changed)
    value = std::isfinite(value) ? std::clamp(std::round(value * 100) / 100, range.min, range.max) : range.min;
  return changed;
}

void drawStyle(Editor& editor) {
  Map map = editor.document.map();
  Style& style = map.style;
  rowLabel("Terraces");
  if (ImGui::SliderInt("##terraces", &style.terracesPerSlope, 0, Style::kMaxTerraces, "%d",
                       ImGuiSliderFlags_AlwaysClamp))
    stageEdit(editor, "Terraces", map);
  tooltip("Terraces per slope: the treads between two cells that are one level apart");
  if (double height = style.levelHeight(); styleSlider("Step height", height, Style::kLevelHeight,
                                                       "The height of one level, as a share of a cell's radius")) {
    style.elevationStep = height * style.radius;
    stageEdit(editor, "Step height", map);
  }
  if (styleSlider("Solid factor", style.solidFactor, Style::kSolidFactor,
                  "The size of a cell's level top. The rest blends into its neighbours")) {
    stageEdit(editor, "Solid factor", map);
  }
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

}  // namespace

void drawMapPanel(Editor& editor) {
  drawStyle(editor);
  const GridShape shape = editor.document.map().grid.shape();
  heading(fmt::format("{} x {} cells, {}, {} {} shifted", shape.width, shape.height, nameOf(shape.layout.orientation),
                      nameOf(shape.layout.stagger), shape.layout.pointy() ? "rows" : "columns"));
  const ImVec2 size(shareOfRow(2), 0);
  actionButton(editor, "Resize...", "Resize...", size);
  ImGui::SameLine();
  actionButton(editor, "Shift heights...", "Shift heights...", size);
  heading("Map properties");
  if (UserData data = *editor.document.map().data; propertiesEditor(data.properties)) {
    Map map = editor.document.map();
    map.data = std::move(data);
    stageEdit(editor, "Edit map properties", map);
  }
}

}  // namespace hexmap
