#pragma once

#include "map/cell_set.h"
#include "map/map.h"

namespace hexmap {

// Lines of sight follow the map's rules. They are worked out in whole numbers, so A sees B exactly when B sees A.

struct SightLine {
  /// The line ends at this copy of the far cell. Of two equal ways round a wrapped map, a clear one is taken.
  Offset end;
  /// These cells block the line, nearest first. Along an edge they come in pairs.
  std::vector<Offset> blockers;
};

/// Follows the line of sight between two cells, which must both exist.
SightLine sightLine(const Map& map, Offset from, Offset to);

/// Returns the cells within `radius` steps that can be seen from a cell, including that cell, which must exist.
CellSet sightFrom(const Map& map, Offset from, int radius);

}  // namespace hexmap
