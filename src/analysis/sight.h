#pragma once

#include "map/cell_set.h"
#include "map/map.h"

namespace hexmap {

// Lines of sight, by the map's rules. They are worked out in whole numbers, so A sees B exactly when B sees A.

struct SightLine {
  Offset end;  ///< The place of the far cell: of two equal ways round a map that wraps, a clear one if there is one.
  /// The cells that block it, nearest first. Along an edge they come in pairs.
  std::vector<Offset> blockers;
};

/// Both cells must exist.
SightLine sightLine(const Map& map, Offset from, Offset to);

/// The cells within `radius` steps that can be seen from one that exists, with itself.
CellSet sightFrom(const Map& map, Offset from, int radius);

}  // namespace hexmap
