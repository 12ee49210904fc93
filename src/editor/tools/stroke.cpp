#include "editor/tools/stroke.h"

#include "base/text.h"
#include "edit/water_edit.h"
#include "editor/tools/aim.h"
#include "editor/tools/shared_options.h"
#include "map/grid_edit.h"
#include "map/layers.h"

namespace hexmap {
namespace {

CellSet cellsFor(const ReadOnlyToolContext& view, const StrokeEffect& effect, Offset from, Offset to) {
  CellSet cells = selected(*selectionOf(view.open), sweptCells(view, from, to, effect.radius));
  return effect.reachesAbsent ? cells : existing(view.map().grid, std::move(cells));
}

Map applied(const StrokeEffect& effect, Map map, const CellSet& cells) {
  if (effect.applyToMap) return effect.applyToMap(std::move(map), cells);
  map.grid = effect.apply(map.grid, cells);
  return map;
}

class BrushStroke : public Gesture {
 public:
  BrushStroke(StrokeEffect effect, Offset start) : effect_(std::move(effect)), last_(effect_.from.value_or(start)) {}

  ToolPreview update(ToolContext& context, Offset cell) override {
    const CellSet fresh = cellsFor(context, effect_, std::exchange(last_, cell), cell) - covered_;
    covered_ |= fresh;
    bounds_ = around(bounds_, fresh.bounds());
    Map map = applied(effect_, context.open.document.map(), fresh);
    map.grid = floodDug(context.map().grid, map.grid, fresh, bounds_);
    context.open.document.stage(std::move(map));
    return {cellsFor(context, effect_, cell, cell)};
  }

  void end(ToolContext& context) override {
    context.open.document.commit(effect_.label);
    context.open.tools.lastStrokeEnd = last_;
  }

 private:
  StrokeEffect effect_;
  Offset last_;
  CellSet covered_;
  CellRect bounds_;  ///< The bounding box of `covered_`.
};

}  // namespace

StrokeEffect layerEffect(std::string_view name, std::string_view layer, int value, const ToolInput& input) {
  const auto apply = [set = std::ranges::find(kLayers, layer, &CellLayer::name)->set,
                      put = input.keys.shift ? 0 : value](const HexGrid& grid, const CellSet& cells) {
    return changeCells(grid, cells, [=](Offset, HexCell& cell) { set(cell, put); });
  };
  return {input.keys.shift ? "Erase " + lowerCase(name) : std::string(name), apply};
}

Tool withStroke(Tool tool, const std::function<StrokeEffect(const ReadOnlyToolContext&, const ToolInput&)>& effectOf) {
  tool.worksOffMap = true;
  tool.preview = [effectOf, paints = tool.paints](const ReadOnlyToolContext& view, const ToolInput& input) {
    const ToolPreview preview = previewStroke(view, input, effectOf(view, input));
    return paints ? withPaint(view, preview) : preview;
  };
  tool.begin = [effectOf](ToolContext& context, const ToolInput& input) {
    return beginStroke(input, effectOf(context, input));
  };
  return tool;
}

ToolPreview previewStroke(const ReadOnlyToolContext& view, const ToolInput& input, const StrokeEffect& effect) {
  ToolPreview preview{cellsFor(view, effect, effect.from.value_or(input.cell), input.cell)};
  preview.heights = applied(effect, view.map(), *preview.cells).grid;
  return preview;
}

std::unique_ptr<Gesture> beginStroke(const ToolInput& input, StrokeEffect effect) {
  return std::make_unique<BrushStroke>(std::move(effect), input.cell);
}

}  // namespace hexmap
