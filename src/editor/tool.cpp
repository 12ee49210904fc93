#include "editor/tool.h"

#include "editor/editor.h"

namespace hexmap {
namespace {

Preview previewOneCell(const Editor& /*editor*/, ToolInput input) { return {CellSet(rectOf(input.cell))}; }

}  // namespace

std::span<const ToolInfo> allTools() {
  static const std::vector<ToolInfo> kTools{
      {Tool::kBrush, "Brush", "B", "Drag to paint. Shift+click draws a line from the last cell.", strokeTool()},
      {Tool::kFill, "Fill", "F", "Click to paint all similar cells. Shift switches between connected and everywhere.",
       fillTool()},
      {Tool::kRaise, "Raise", "R", "Each stroke moves the ground one level. Shift reverses it.", strokeTool()},
      {Tool::kLevel, "Level", "L", "Drag to bring the ground to the height first clicked.", strokeTool()},
      {Tool::kSmooth, "Smooth", "M", "Each stroke evens out cliffs and spikes.", strokeTool()},
      {Tool::kRoughen, "Roughen", "N", "Each stroke moves some cells one level up or down.", strokeTool()},
      {Tool::kRamp, "Ramp", "P", "Drag between two cells to join them with walkable slopes.", rampTool()},
      {Tool::kSelect, "Select", "V", "Other tools then work only inside. Shift adds, Ctrl subtracts.", selectTool()},
      {Tool::kMarker, "Marker", "K", "Click to place a marker, or drag one to move it.", markerTool()},
      {Tool::kEyedropper, "Eyedropper", "I",
       "Click to take a cell's colour and elevation. A right click does so with any tool.", eyedropperTool()},
      {Tool::kWater, "Water", "U", "Dig a lake at the level first clicked, or click to fill a basin. Shift drains.",
       waterTool()},
      {Tool::kRiver, "River", "J", "Drag downstream, to water or off the map, or inland from the sea. Shift erases.",
       pathTool()},
      {Tool::kRoad, "Road", "O", "Drag to draw, off the map too, or click two cells for the best route. Shift erases.",
       pathTool()},
      {Tool::kPlants, "Plants", "C", "Drag to plant trees. Shift erases.", strokeTool()},
      {Tool::kFarms, "Farms", "Y", "Drag to lay out fields. Shift erases.", strokeTool()},
      {Tool::kBuildings, "Buildings", "Z", "Drag to build houses. Shift erases.", strokeTool()},
      {Tool::kWalls, "Walls", "", "Paint the cells inside the walls. Roads get gates. Shift erases.", strokeTool()},
      {Tool::kLandmark, "Landmark", "", "Click to place it. Shift erases.", strokeTool()},
  };
  return kTools;
}

ToolBehaviour eyedropperTool() {
  const auto begin = [](Editor& editor, ToolInput input) -> std::unique_ptr<Gesture> {
    pickUp(editor, input.cell);
    return nullptr;
  };
  return {previewOneCell, begin};
}

ToolBehaviour symmetryCentreTool() {
  const auto begin = [](Editor& editor, ToolInput input) -> std::unique_ptr<Gesture> {
    editor.symmetryCentre = input.cell;
    editor.mode = Mode::kTool;
    return nullptr;
  };
  return {previewOneCell, begin};
}

}  // namespace hexmap
