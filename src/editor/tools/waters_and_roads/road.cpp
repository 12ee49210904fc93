#include "analysis/route.h"
#include "edit/path_edit.h"
#include "editor/tools/shared_options.h"
#include "editor/tools/tool_table.h"
#include "editor/tools/waters_and_roads/path_drag.h"

namespace hexmap {
namespace {

MapEdit roadBetween(const ReadOnlyToolContext& view, Offset from, Offset to, std::int64_t mostCells) {
  const auto build = [=, symmetry = symmetryOf(view), mask = selectionOf(view.open)](
                         Map map, const Progress& progress) -> Result<Map> {
    const std::vector<Offset> route =
        findRoute(map, {from, to, TravellerKind::kRoadBuilder, mask->empty() ? nullptr : &*mask, mostCells}, progress)
            .places;
    if (route.empty()) return failure("No road can get there: cliffs, water or impassable ground are in the way");
    std::vector<Axial> cells(route.size());
    std::ranges::transform(route, cells.begin(), [&](Offset cell) { return toAxial(map.grid.layout(), cell); });
    map.grid = drawPath(map.grid, RiverOrRoad::kRoad, cells, symmetry, *mask).grid;
    return map;
  };
  return {"Road", build};
}

ToolPreview previewRoad(const ReadOnlyToolContext& view, const ToolInput& input) {
  // The Road tool's preview stops searching for a route after this many hexes. A click searches further, in a
  // background job that can be cancelled.
  constexpr int kPreviewCells = 150'000;
  if (input.keys.shift) return previewStroke(view, input, erasing(RiverOrRoad::kRoad));
  const Map& map = view.map();
  CellSet ends = dabCells(view, input.cell, 0);
  const std::optional<Offset> from = pinOf(view);
  if (!from || !map.grid.topology().exists(input.cell)) return {ends};
  ends.insert(*from);
  const Result<Map> road = roadBetween(view, *from, input.cell, kPreviewCells).make(map, {});
  if (road) return {.cells = ends, .ghost = *road};
  return {.cells = ends, .refusal = 2 * map.grid.bounds().area() <= kPreviewCells ? road.error() : ""};
}

/// Handles a click with the Road tool. The first click sets the start of a route, and the second builds the road.
void clickRoad(ToolContext& context, Offset cell) {
  const std::optional<Offset> from = pinOf(context);
  context.open.tools.state.reset();
  if (!from) {
    context.open.tools.state = cell;
    context.notice = "Now click where the road should lead";
  } else if (*from != cell) {
    context.notice = "";
    context.edit = roadBetween(context, *from, cell, RouteRequest().mostCells);
  }
}

}  // namespace

Tool roadTool() {
  Tool tool = withDrag({.id = "road",
                        .name = "Road",
                        .icon = "\uf018",
                        .key = "O",
                        .hint = "Drag a road, over water too, or click its two ends for the best route. Shift erases."},
                       RiverOrRoad::kRoad, clickRoad);
  tool.preview = previewRoad;
  return tool;
}

}  // namespace hexmap
