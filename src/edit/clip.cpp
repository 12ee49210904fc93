#include "edit/clip.h"

#include <set>

#include "edit/marker_edit.h"
#include "map/grid_edit.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

/// One of the copies that a paste under symmetry makes.
struct Stamp {
  Axial anchor;
  HexTransform transform;

  [[nodiscard]] Axial target(const Clip& clip, Offset source) const {
    return anchor + transformed(toAxial(clip.source.grid.layout(), source) - clip.anchor, transform);
  }
  [[nodiscard]] Offset source(const Clip& clip, Axial target) const {
    return toOffset(clip.source.grid.layout(), clip.anchor + transformed(target - anchor, inverse(transform)));
  }
};

std::vector<Stamp> stampsOf(Layout layout, Placement placement, const Symmetry& symmetry) {
  std::vector<Stamp> stamps;
  for (const HexTransform transform : symmetry.transforms()) {
    stamps.push_back(
        {symmetry.image(toAxial(layout, placement.cell), transform), combined(placement.transform, transform)});
  }
  return stamps;
}

/// Makes the cells around `cells` agree with them about roads, after those went from `before` to `after`.
HexGrid mendRoads(const HexGrid& before, const HexGrid& after, const CellSet& cells) {
  CellSet near;
  forEachIn(cells, [&](Offset cell) {
    for (unsigned bits = before.at(cell).roads | after.at(cell).roads; bits != 0; bits &= bits - 1) {
      if (const std::optional<Offset> next = after.topology().next(cell, std::countr_zero(bits))) near.insert(*next);
    }
  });
  const HexGrid cut = changeCells(after, near - cells, [&](Offset at, HexCell& cell) {
    after.topology().forEachNeighbour(at, [&](int direction, Offset next) {
      if (cells.contains(next)) cell.roads &= static_cast<std::uint8_t>(~edgeBit(direction));
    });
  });
  return joinRoads(cut, near);
}

/// Leaves out those that would land on a marker of the same name, as when pasting twice in one place.
Markers pastedMarkers(const Map& map, const Clip& clip, const std::vector<Stamp>& stamps, const CellSet& covered) {
  Markers markers;
  std::set<std::pair<Offset, std::string_view>> taken;
  for (const Marker& marker : *map.markers) {
    if (covered.contains(marker.cell)) taken.emplace(marker.cell, marker.name);
  }
  for (const Stamp& stamp : stamps) {
    for (const Marker& marker : *clip.source.markers) {
      const Offset cell = toOffset(map.grid.layout(), stamp.target(clip, marker.cell));
      if (clip.cells.contains(marker.cell) && map.grid.contains(cell) && taken.emplace(cell, marker.name).second) {
        markers.push_back({cell, marker.name, marker.data});
      }
    }
  }
  return markers;
}

}  // namespace

Clip copyCells(const Map& map, const CellSet& cells) {
  return {map, cells, toAxial(map.grid.layout(), cells.bounds().middle()), terrainsIn(map.grid, cells)};
}

Map clearCells(Map map, const CellSet& cells, const Progress& progress) {
  map.grid =
      mendRoads(map.grid, changeCells(map.grid, cells, [](Offset, HexCell& cell) { cell = {}; }, progress), cells);
  Markers markers = *map.markers;
  if (std::erase_if(markers, [&](const Marker& marker) { return cells.contains(marker.cell); }) > 0)
    map.markers = std::move(markers);
  return map;
}

CellSet pastedCells(const GridShape& shape, const Clip& clip, Placement placement, const Symmetry& symmetry) {
  const Stamp stamp{toAxial(shape.layout, placement.cell), placement.transform};
  CellSet cells;
  std::vector<Axial> targets;
  for (const auto& [chunk, mask] : clip.cells.chunks()) {
    targets.clear();
    forEachIn(chunk, mask, [&](Offset source) { targets.push_back(stamp.target(clip, source)); });
    cells |= symmetry.spread(shape, targets);
  }
  return cells;
}

CellRect pastedBounds(Layout layout, const Clip& clip, Placement placement) {
  const Stamp stamp{toAxial(layout, placement.cell), placement.transform};
  const auto [begin, end] = clip.cells.bounds();
  CellRect rect;
  for (const Offset corner : {begin, {end.col - 1, begin.row}, {begin.col, end.row - 1}, {end.col - 1, end.row - 1}}) {
    rect = around(rect, rectOf(toOffset(layout, stamp.target(clip, corner))));
  }
  return rect;
}

Result<Map> paste(Map map, const Clip& clip, Placement placement, const Symmetry& symmetry, const Progress& progress) {
  const Result<TerrainTable> table = mergePalette(map.palette, *clip.source.palette, clip.terrains);
  if (!table) return std::unexpected(table.error());
  const Layout layout = map.grid.layout();
  const std::vector<Stamp> stamps = stampsOf(layout, placement, symmetry);
  const CellSet cells = pastedCells(map.grid.shape(), clip, placement, symmetry);
  const auto put = [&](Offset at, HexCell& cell) {
    // Where copies overlap, the least source cell wins: a cell's images have the same ones to choose from.
    std::optional<Offset> chosen;
    for (const Stamp& stamp : stamps) {
      const Offset source = stamp.source(clip, toAxial(layout, at));
      if (stamps.size() > 1 && (!clip.cells.contains(source) || (chosen && *chosen < source))) continue;
      const HexCell copy = turnedCell(clip.source.grid.at(source), stamp.transform);
      // A cell that is its own image gets the roads of every copy.
      if (std::exchange(chosen, source) == source) {
        cell.roads |= copy.roads;
      } else {
        cell = copy;
      }
    }
    cell.terrain = (*table)[cell.terrain];
  };
  map.grid = mendRoads(map.grid, changeCells(map.grid, cells, put, progress), cells);
  return addMarkers(map, pastedMarkers(map, clip, stamps, cells));
}

}  // namespace hexmap
