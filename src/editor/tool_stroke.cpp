#include "edit/path_edit.h"
#include "edit/sculpt.h"
#include "edit/water_edit.h"
#include "editor/editor.h"
#include "hex/shapes.h"
#include "map/grid_edit.h"
#include "map/landscape.h"
#include "map/layers.h"
#include "map/text.h"

namespace hexmap {
namespace {

/// What a stroke does to each cell, fixed when it begins.
struct Effect {
  std::string label;
  std::function<HexGrid(const HexGrid&, const CellSet&)> apply;
};

/// The stroke that calls `operation(grid, cells, arguments...)`.
template <class Operation, class... Arguments>
Effect effect(std::string label, Operation operation, const Arguments&... arguments) {
  return {std::move(label),
          [=](const HexGrid& grid, const CellSet& cells) { return operation(grid, cells, arguments...); }};
}

HexGrid setLayer(const HexGrid& grid, const CellSet& cells, std::string_view name, int value) {
  const auto set = std::ranges::find(kLayers, name, &Layer::name)->set;
  return changeCells(grid, cells, [=](Offset, HexCell& cell) { set(cell, value); });
}

Effect effectOf(const Editor& editor, ToolInput input) {
  const ToolSettings& tools = editor.settings.tools;
  const HexGrid& before = editor.document.committed().grid;
  const HexCell& first = before.at(clamped(input.cell, before.bounds()));
  const bool reversed = input.keys.shift;
  const std::string name(infoOf(tools.tool).name);
  const std::string label = reversed ? "Erase " + lowerCase(name) : name;
  const auto layer = [&](std::string_view key, int value) {
    return effect(label, setLayer, key, reversed ? 0 : value);
  };
  switch (tools.tool) {
    case Tool::kRaise:
      return tools.lower != reversed ? effect("Lower", shiftLevels, -1, Progress())
                                     : effect("Raise", shiftLevels, 1, Progress());
    case Tool::kLevel: return effect(name, paintCells, Paint{.elevation = first.level()}, Progress());
    case Tool::kSmooth: return effect(name, smoothCells, before);
    // The state gives each stroke a new pattern, and its preview the same one.
    case Tool::kRoughen:
      return effect(name, roughenCells, static_cast<std::uint32_t>(editor.document.history().state()),
                    symmetryOf(editor));
    case Tool::kWater:
      return reversed ? layer("water", 0) : effect(name, paintWater, surfaceLevel(first), tools.waterDepth);
    case Tool::kRiver: return effect(label, erasePaths, PathKind::kRiver);
    case Tool::kRoad: return effect(label, erasePaths, PathKind::kRoad);
    case Tool::kPlants: return layer("plants", tools.density);
    case Tool::kFarms: return layer("farms", tools.density);
    case Tool::kBuildings: return layer("buildings", tools.density);
    case Tool::kWalls: return layer("walls", 1);
    case Tool::kLandmark: return layer("landmark", tools.landmark);
    default: return effect("Paint", paintCells, chosenPaint(editor), Progress());
  }
}

/// Where the first dab starts from: Shift+click with the brush continues from the last stroke.
Offset startOf(const Editor& editor, ToolInput input) {
  const bool line = editor.settings.tools.tool == Tool::kBrush && input.keys.shift;
  return line ? editor.lastStrokeEnd.value_or(input.cell) : input.cell;
}

/// Changes each cell that the brush passes over once, however long it lingers.
class Stroke : public Gesture {
 public:
  Stroke(Effect what, Offset start) : effect_(std::move(what)), last_(start) {}

  Preview update(Editor& editor, Offset cell) override {
    const CellSet fresh = masked(editor, sweptCells(editor, std::exchange(last_, cell), cell)) - covered_;
    covered_ |= fresh;
    bounds_ = around(bounds_, fresh.bounds());
    Map map = editor.document.map();
    map.grid = floodDug(editor.document.committed().grid, effect_.apply(map.grid, fresh), fresh, bounds_);
    editor.document.stage(std::move(map));
    return {masked(editor, sweptCells(editor, cell, cell))};
  }

  void end(Editor& editor) override {
    editor.document.commit(effect_.label);
    editor.lastStrokeEnd = last_;
  }

 private:
  Effect effect_;
  Offset last_;
  CellSet covered_;
  CellRect bounds_;  ///< Of `covered_`.
};

Preview previewStroke(const Editor& editor, ToolInput input) {
  Preview preview{masked(editor, sweptCells(editor, startOf(editor, input), input.cell))};
  if (editor.settings.tools.tool == Tool::kBrush) {
    preview.tint = chosenTint(editor);
    preview.refusal = paintRefusal(editor);
  }
  preview.heights = effectOf(editor, input).apply(editor.document.committed().grid, *preview.cells);
  return preview;
}

std::unique_ptr<Gesture> beginStroke(Editor& editor, ToolInput input) {
  return std::make_unique<Stroke>(effectOf(editor, input), startOf(editor, input));
}

}  // namespace

CellSet sweptCells(const Editor& editor, Offset from, Offset to) {
  const GridShape& shape = editor.document.committed().grid.shape();
  const ToolSettings& tools = editor.settings.tools;
  const bool oneCell = tools.tool == Tool::kLandmark || tools.tool == Tool::kRiver || tools.tool == Tool::kRoad;
  return symmetryOf(editor).spread(
      shape, thickLine(toAxial(shape.layout, from), toAxial(shape.layout, to), oneCell ? 0 : tools.radius));
}

ToolBehaviour strokeTool() { return {previewStroke, beginStroke, true}; }

}  // namespace hexmap
