#pragma once

#include <array>

#include "map/map.h"

namespace hexmap {

/// A cell's position and contents. Off the map and in a hole, the contents are empty.
struct CellWithPosition {
  Offset at;
  HexCell cell;
  bool onMap = false;
  bool fog = false;  ///< Whether the fog of war hides this cell from the players, so nothing is drawn in it.

  [[nodiscard]] bool visible() const { return onMap && !fog; }
  [[nodiscard]] bool hasDeck() const { return cell.bridge != 0 && !fog; }
};

/// Returns the position and contents of the cell at `name`, which must exist, or an off-map cell if `name` is empty.
inline CellWithPosition locatedCell(const Map& map, std::optional<Offset> name) {
  if (!name) return {};
  const HexCell& cell = map.grid.at(*name);
  return {*name, cell, true, isFog(map, cell)};
}

/// A cell and its six neighbours, by direction.
struct Neighbourhood {
  CellWithPosition own;
  std::array<CellWithPosition, kDirections> next;
};

/// Returns the cell at `at`, which must exist, with its six neighbours.
inline Neighbourhood neighbourhoodOf(const Map& map, Offset at) {
  Neighbourhood cells{locatedCell(map, at)};
  map.grid.topology().forEachNeighbour(at, [&](int d, Offset next) { cells.next[d] = locatedCell(map, next); });
  return cells;
}

}  // namespace hexmap
