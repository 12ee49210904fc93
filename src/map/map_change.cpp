#include "map/map_change.h"

#include <iterator>
#include <tuple>

#include "map/landscape.h"

namespace hexmap {

namespace {

/// If more chunks than this have changed, rebuilding everything is quicker than updating them one by one.
constexpr std::size_t kMostChunks = 1024;

/// Adds to `rects` the river cells downstream of `rect`, because an edit upstream can change a river's width.
void addDownstream(const HexGrid& before, const HexGrid& after, CellRect rect, std::vector<CellRect>& rects) {
  const auto feed = [](const HexCell& cell) {
    return std::tuple<int, bool, bool>(cell.river, cell.water, cell.absent);
  };
  std::map<Offset, CellRect> inChunks;
  const auto follow = [&](const HexGrid& grid, std::optional<Offset> at) {
    for (int step = 0; step <= kFullFlow && at && grid.at(*at).river != 0; ++step) {
      inChunks[chunkOf(*at)] = around(inChunks[chunkOf(*at)], rectOf(*at));
      at = grid.topology().next(*at, grid.at(*at).river - 1);
    }
  };
  forEachIn(rect, [&](Offset at) {
    if (feed(before.at(at)) == feed(after.at(at))) return;
    follow(before, at);
    follow(after, at);
    if (before.at(at).absent != after.at(at).absent)
      after.topology().forEachNeighbour(at, [&](int, Offset next) { follow(after, next); });
  });
  for (const auto& [chunk, cells] : inChunks) rects.push_back(cells);
}

/// Returns the cells in which a marker's 3D model was added, removed or changed.
std::vector<Offset> cellsOfChangedModels(const MarkerList& before, const MarkerList& after) {
  using ModelPlacementKey = std::tuple<Offset, std::string_view, double, double>;
  std::map<ModelPlacementKey, int> balance;
  for (const auto& [markers, other, sign] : {std::tuple(&before, &after, -1), std::tuple(&after, &before, 1)}) {
    for (const int index : markers->indicesChangedSince(*other)) {
      const Marker& marker = (*markers)[index];
      const MarkerDetails& details = marker.details;
      if (!details.model.empty()) balance[{marker.cell, details.model, details.turn, details.scale}] += sign;
    }
  }
  std::vector<Offset> cells;
  for (const auto& [placing, count] : balance) {
    if (count != 0) cells.push_back(std::get<Offset>(placing));
  }
  return cells;
}

}  // namespace

Shared<Fields> withFieldCells(Fields fields, const Fields& cellsFrom, const GridShape& shape) {
  for (std::size_t i = 0; i < fields.size(); ++i)
    fields[i].cells = i < cellsFrom.size() ? cellsFrom[i].cells : FieldCells(shape);
  return fields;
}

MapChange tintChangeBetween(const Map& before, const Map& after) {
  MapChange change;
  if (before.grid.shape() != after.grid.shape()) return {.everything = true};
  for (const Offset place : unsharedChunks(before.fog, after.fog, after.grid.shape()))
    change.rects.push_back(after.grid.chunkBounds(place));
  if (change.rects.size() > kMostChunks) return {.everything = true};
  if (before.fields.sameAs(after.fields)) return change;
  const Fields was = drawnFields(*before.fields);
  const Fields is = drawnFields(*after.fields);
  if (!std::ranges::equal(was, is, sameTints)) return {.everything = true};
  for (std::size_t i = 0; i < is.size(); ++i) {
    const std::vector<Offset> places = is[i].cells.unsharedChunks(was[i].cells);
    if (places.size() > kMostChunks) return {.everything = true};
    for (const Offset place : places) {
      if (const CellRect rect = is[i].cells.changedRect(was[i].cells, place); !rect.empty())
        change.rects.push_back(rect);
    }
  }
  return change;
}

MapChange changeBetween(const Map& before, const Map& after) {
  GeometryStyle style = before.style;
  style.radius = after.style.radius;
  style.elevationStep = after.style.elevationStep;
  // Adding or removing terrains at the end of the palette does not change how any other terrain looks.
  const auto look = [](const PaletteEntry& entry) {
    return std::tie(entry.colour, entry.name, entry.material, entry.standsForFog);
  };
  const auto [was, is] = std::ranges::mismatch(*before.palette, *after.palette, {}, look, look);
  const bool recoloured = was != before.palette->end() && is != after.palette->end();
  const auto dress = [](const Map& map) { return std::tie(map.look.theme, map.look.plain, map.loaded.theme); };
  if (style != after.style || recoloured || dress(before) != dress(after) ||
      before.grid.shape() != after.grid.shape() || before.grid.unsharedChunks(after.grid).size() > kMostChunks) {
    return {.everything = true};
  }
  MapChange change{.rects = changedRects(before.grid, after.grid)};
  if (before.grid.extent().layers().river + after.grid.extent().layers().river != 0) {
    for (const CellRect rect : std::vector(change.rects)) addDownstream(before.grid, after.grid, rect, change.rects);
  }
  if (before.markers.sameAs(after.markers)) return change;
  const std::vector<Offset> models = cellsOfChangedModels(*before.markers, *after.markers);
  if (models.size() > kMostChunks) return {.everything = true};
  for (const Offset cell : models) {
    forEachPartOnMap(after.grid.shape(), grown(rectOf(cell), kReachOfPlacedModels), [&](CellRect part) {
      std::ranges::copy(piecesOf(part, kChunkSide), std::back_inserter(change.rects));
    });
  }
  return change;
}

}  // namespace hexmap
