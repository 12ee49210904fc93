#include "editor/tools/waters_and_roads/path_drag.h"

#include "editor/tools/shared_options.h"
#include "hex/shapes.h"

namespace hexmap {
namespace {

class PathDrag : public Gesture {
 public:
  PathDrag(PathKind kind, Offset start, void (*onClick)(ToolContext&, Offset))
      : kind_(kind), start_(start), onClick_(onClick) {}

  Preview update(ToolContext& context, Offset cell) override {
    Map map = context.map();
    const Layout layout = map.grid.layout();
    const std::vector<Axial> further =
        line(cells_.empty() ? toAxial(layout, start_) : cells_.back(), toAxial(layout, cell));
    cells_.insert(cells_.end(), further.begin() + (cells_.empty() ? 0 : 1), further.end());

    // All of it is drawn anew, since where it ends can change which way it flows.
    std::vector<Axial> cells = cells_;
    if (kind_ == PathKind::kRiver && startsAtMouth(map.grid, start_, cell)) std::ranges::reverse(cells);
    const DrawnPath drawn = drawPath(map.grid, kind_, cells, symmetryOf(context), *selectionOf(context.open));
    if (!drawn.refusal.empty()) context.notice = drawn.refusal;
    map.grid = drawn.grid;
    context.open.document.stage(std::move(map));
    return {pathEnds(context, cell)};
  }

  void end(ToolContext& context) override {
    context.open.document.commit(kind_ == PathKind::kRiver ? "River" : "Road");
    if (cells_.size() == 1 && context.map().grid.topology().exists(start_)) {
      onClick_(context, start_);
    } else {
      context.open.toolState.reset();
    }
  }

 private:
  PathKind kind_;
  Offset start_;
  void (*onClick_)(ToolContext&, Offset);
  std::vector<Axial> cells_;
};

}  // namespace

Effect erasing(PathKind kind) {
  return {kind == PathKind::kRiver ? "Erase river" : "Erase road",
          [kind](const HexGrid& grid, const CellSet& cells) { return erasePaths(grid, cells, kind); }, 0};
}

std::unique_ptr<Gesture> beginPath(PathKind kind, ToolInput input, void (*onClick)(ToolContext&, Offset)) {
  return input.keys.shift ? beginStroke(input, erasing(kind)) : std::make_unique<PathDrag>(kind, input.cell, onClick);
}

}  // namespace hexmap
