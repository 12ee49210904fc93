#include "edit/sculpt.h"
#include "edit/water_edit.h"
#include "editor/tools/aim.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/tool_table.h"

namespace hexmap {
namespace {

class RampDrag : public Gesture {
 public:
  explicit RampDrag(Offset from) : from_(from) {}

  ToolPreview update(ToolContext& context, Offset cell) override {
    Map map = context.map();
    const GridShape& shape = map.grid.shape();
    const Ramp ramp{from_, shape.placeNear(shape.nearestTo(cell), cell), context.options[kRadiusOption]};
    const CellSet cells = masked(context, rampCells(map.grid.shape(), ramp, symmetryOf(context)));
    const Result<HexGrid> built = buildRamp(map.grid, cells, ramp, symmetryOf(context));
    refusal_ = built ? "" : built.error();
    if (ramp.to == from_) {
      refusal_ = "Drag from one end of the ramp to the other";
    } else if (built) {
      map.grid = floodDug(map.grid, *built, cells, cells.bounds());
    }
    context.open.document.stage(std::move(map));
    return {.cells = cells, .refusal = refusal_};
  }

  void end(ToolContext& context) override {
    context.open.document.commit("Ramp");
    if (!refusal_.empty()) context.notice = refusal_;
  }

 private:
  Offset from_;
  std::string refusal_;
};

}  // namespace

Tool rampTool() {
  return {.id = "ramp",
          .name = "Ramp",
          .icon = "\uf012",
          .key = "P",
          .hint = "Drag between two hexes to join them with walkable slopes.",
          .options = {radiusOption()},
          .preview = [](const ReadOnlyToolContext& view,
                        const ToolInput& input) { return ToolPreview{dabCells(view, input.cell)}; },
          .begin = [](ToolContext&, const ToolInput& input) { return std::make_unique<RampDrag>(input.cell); }};
}

}  // namespace hexmap
