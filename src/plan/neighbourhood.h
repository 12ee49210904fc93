#pragma once

#include <array>

#include "map/map.h"

namespace hexmap {

/// A cell's position and contents. Off the map and in a hole, the contents are empty.
struct LocatedCell {
  Offset at;
  HexCell cell;
  bool onMap = false;
  bool fog = false;  ///< The cell stands in for one that is hidden from the players, so nothing is drawn in it.

  [[nodiscard]] bool visible() const { return onMap && !fog; }
  [[nodiscard]] bool hasDeck() const { return cell.bridge != 0 && !fog; }
};

/// `name` is what the map's topology found at a position: a cell that exists, or nothing.
inline LocatedCell locatedCell(const Map& map, std::optional<Offset> name) {
  if (!name) return {};
  const HexCell& cell = map.grid.at(*name);
  return {*name, cell, true, isFog(map, cell)};
}

/// A cell and its six neighbours, by direction.
struct Neighbourhood {
  LocatedCell own;
  std::array<LocatedCell, kDirections> next;
};

/// The cell at `at` must exist.
inline Neighbourhood neighbourhoodOf(const Map& map, Offset at) {
  Neighbourhood cells{locatedCell(map, at)};
  map.grid.topology().forEachNeighbour(at, [&](int d, Offset next) { cells.next[d] = locatedCell(map, next); });
  return cells;
}

}  // namespace hexmap
