#pragma once

#include "map/cell_set.h"
#include "map/map.h"

namespace hexmap {

// Lines of sight follow the map's game rules. They are traced with integer arithmetic, so A sees B exactly when B sees
// A.

struct SightLine {
  /// The cell where the line of sight ends. On a map that wraps around, its column may lie past the map's edge. If east
  /// and west are equally short, an unblocked direction is preferred.
  Offset end;
  /// The cells that block the line of sight, nearest first. Where the line runs along a hex edge, both cells at that
  /// edge are listed.
  std::vector<Offset> blockers;
};

/// Follows the line of sight between two cells, which must both exist.
SightLine sightLine(const Map& map, Offset from, Offset to);

/// Returns the cells within `radius` steps that can be seen from a cell, including that cell, which must exist.
CellSet sightFrom(const Map& map, Offset from, int radius);

}  // namespace hexmap
