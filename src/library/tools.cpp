#include "edit/path_edit.h"
#include "edit/sculpt.h"
#include "edit/water_edit.h"
#include "hex/shapes.h"
#include "library/calls.h"
#include "map/reframe.h"

using namespace hexmap;

namespace {

CellSet cellsGiven(const Map& map, const hexmap_cell* cells, std::size_t count) {
  if (cells == nullptr) return existing(map.grid, CellSet(map.grid.bounds()));
  CellSet set;
  for (const hexmap_cell cell : std::span(cells, count)) set.insert(existingCell(map, cell));
  return set;
}

}  // namespace

hexmap_status hexmap_raise(hexmap_map* map, const hexmap_cell* cells, size_t count, int32_t levels) {
  return guarded({map}, [&] {
    constexpr int kMost = kMaxElevation - kMinElevation;
    HexGrid& grid = map->map.grid;
    const CellSet set = cellsGiven(map->map, cells, count);
    grid = floodDug(grid, shiftLevels(grid, set, std::clamp(levels, -kMost, kMost)), set, grid.bounds());
  });
}

hexmap_status hexmap_smooth(hexmap_map* map, const hexmap_cell* cells, size_t count) {
  return guarded({map}, [&] {
    HexGrid& grid = map->map.grid;
    const CellSet set = cellsGiven(map->map, cells, count);
    grid = floodDug(grid, smoothCells(grid, set, grid), set, grid.bounds());
  });
}

hexmap_status hexmap_set_sea_level(hexmap_map* map, int32_t level) {
  return guarded({map}, [&] {
    demand(level >= kMinElevation && level <= kMaxElevation + 1, "the level must be from {} to {}, not {}",
           kMinElevation, kMaxElevation + 1, level);
    map->map.grid = setSeaLevel(map->map.grid, CellSet(map->map.grid.bounds()), level);
  });
}

hexmap_status hexmap_add_road(hexmap_map* map, const hexmap_cell* cells, size_t count) {
  return guarded({map, cells}, [&] {
    const GridShape shape = map->map.grid.shape();
    std::vector<Axial> path;
    for (const hexmap_cell cell : std::span(cells, count)) {
      const Offset at = existingCell(map->map, cell);
      const Axial place =
          toAxial(shape.layout, path.empty() ? at : shape.placeNear(at, toOffset(shape.layout, path.back())));
      demand(path.empty() || distance(path.back(), place) == 1, "{},{} is not beside the cell before it", at.col,
             at.row);
      path.push_back(place);
    }
    const RiverOrRoadEditResult drawn = drawPath(map->map.grid, RiverOrRoad::kRoad, path, {}, {});
    if (!drawn.refusal.empty()) throw CApiError(HEXMAP_REFUSED, std::string(drawn.refusal));
    map->map.grid = drawn.grid;
  });
}

hexmap_status hexmap_resize(hexmap_map* map, const hexmap_rect* frame) {
  return guarded({map, frame}, [&] { map->map = valueOr(HEXMAP_REFUSED, reframe(map->map, anyRect(*frame))); });
}
