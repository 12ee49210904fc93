#include "editor/tools/waters_and_roads/path_drag.h"

#include "editor/tools/shared_options.h"
#include "hex/shapes.h"

namespace hexmap {
namespace {

std::string labelOf(RiverOrRoad kind) { return std::array{"River", "Road", "Bridge"}[static_cast<std::size_t>(kind)]; }

class RiverOrRoadDrag : public Gesture {
 public:
  RiverOrRoadDrag(RiverOrRoad kind, Offset start, void (*onClick)(ToolContext&, Offset))
      : kind_(kind), start_(start), onClick_(onClick) {}

  ToolPreview update(ToolContext& context, Offset cell) override {
    Map map = context.map();
    const Layout layout = map.grid.layout();
    const std::vector<Axial> further =
        line(cells_.empty() ? toAxial(layout, start_) : cells_.back(), toAxial(layout, cell));
    cells_.insert(cells_.end(), further.begin() + (cells_.empty() ? 0 : 1), further.end());

    // The whole dragged path is rebuilt at each mouse move, since where a river ends can change which way it flows.
    std::vector<Axial> cells = cells_;
    if (kind_ == RiverOrRoad::kRiver && startsAtMouth(map.grid, start_, cell)) std::ranges::reverse(cells);
    const RiverOrRoadEditResult drawn =
        drawPath(map.grid, kind_, cells, symmetryOf(context), *selectionOf(context.open));
    // The error message is updated or removed during the drag, because a road that was refused at a shore may since
    // have reached the opposite shore.
    if (!std::exchange(refusal_, drawn.refusal).empty() || !refusal_.empty()) context.notice = refusal_;
    map.grid = drawn.grid;
    context.open.document.stage(std::move(map));
    return {dabCells(context, cell, 0)};
  }

  void end(ToolContext& context) override {
    context.open.document.commit(labelOf(kind_));
    if (cells_.size() == 1 && context.map().grid.topology().exists(start_)) {
      onClick_(context, start_);
    } else {
      context.open.tools.state.reset();
    }
  }

 private:
  RiverOrRoad kind_;
  Offset start_;
  void (*onClick_)(ToolContext&, Offset);
  std::vector<Axial> cells_;
  std::string_view refusal_;
};

}  // namespace

StrokeEffect erasing(RiverOrRoad kind) {
  return {"Erase " + lowerCase(labelOf(kind)),
          [kind](const HexGrid& grid, const CellSet& cells) { return erasePaths(grid, cells, kind); }, 0};
}

Tool withDrag(Tool tool, RiverOrRoad kind, void (*onClick)(ToolContext&, Offset)) {
  tool.worksOffMap = true;
  tool.preview = [kind](const ReadOnlyToolContext& view, const ToolInput& input) {
    return input.keys.shift ? previewStroke(view, input, erasing(kind)) : ToolPreview{dabCells(view, input.cell, 0)};
  };
  tool.begin = [=](ToolContext&, const ToolInput& input) {
    return input.keys.shift ? beginStroke(input, erasing(kind))
                            : std::make_unique<RiverOrRoadDrag>(kind, input.cell, onClick);
  };
  return tool;
}

}  // namespace hexmap
