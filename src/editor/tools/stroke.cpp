#include "editor/tools/stroke.h"

#include "base/text.h"
#include "edit/water_edit.h"
#include "editor/tools/aim.h"
#include "editor/tools/shared_options.h"
#include "map/grid_edit.h"
#include "map/layers.h"

namespace hexmap {
namespace {

class Stroke : public Gesture {
 public:
  Stroke(Effect effect, Offset start) : effect_(std::move(effect)), last_(effect_.from.value_or(start)) {}

  Preview update(ToolContext& context, Offset cell) override {
    const CellSet fresh =
        masked(context, sweptCells(context, std::exchange(last_, cell), cell, effect_.radius)) - covered_;
    covered_ |= fresh;
    bounds_ = around(bounds_, fresh.bounds());
    Map map = context.open.document.map();
    map.grid = floodDug(context.map().grid, effect_.apply(map.grid, fresh), fresh, bounds_);
    context.open.document.stage(std::move(map));
    return {masked(context, sweptCells(context, cell, cell, effect_.radius))};
  }

  void end(ToolContext& context) override {
    context.open.document.commit(effect_.label);
    context.open.lastStrokeEnd = last_;
  }

 private:
  Effect effect_;
  Offset last_;
  CellSet covered_;
  CellRect bounds_;  ///< Of `covered_`.
};

}  // namespace

Effect layerEffect(std::string_view name, std::string_view layer, int value, ToolInput input) {
  const auto apply = [set = std::ranges::find(kLayers, layer, &Layer::name)->set, put = input.keys.shift ? 0 : value](
                         const HexGrid& grid, const CellSet& cells) {
    return changeCells(grid, cells, [=](Offset, HexCell& cell) { set(cell, put); });
  };
  return {input.keys.shift ? "Erase " + lowerCase(name) : std::string(name), apply};
}

Tool withStroke(Tool tool, const std::function<Effect(const ToolView&, ToolInput)>& effectOf) {
  tool.worksOffMap = true;
  tool.preview = [effectOf, paints = tool.paints](const ToolView& view, ToolInput input) {
    const Preview preview = previewStroke(view, input, effectOf(view, input));
    return paints ? withPaint(view, preview) : preview;
  };
  tool.begin = [effectOf](ToolContext& context, ToolInput input) {
    return beginStroke(input, effectOf(context, input));
  };
  return tool;
}

Preview previewStroke(const ToolView& view, ToolInput input, const Effect& effect) {
  Preview preview{masked(view, sweptCells(view, effect.from.value_or(input.cell), input.cell, effect.radius))};
  preview.heights = effect.apply(view.map().grid, *preview.cells);
  return preview;
}

std::unique_ptr<Gesture> beginStroke(ToolInput input, Effect effect) {
  return std::make_unique<Stroke>(std::move(effect), input.cell);
}

}  // namespace hexmap
