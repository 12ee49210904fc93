#pragma once

#include <vector>

#include "base/progress.h"
#include "map/cell_set.h"
#include "map/grid.h"

namespace hexmap {

struct RouteSearch {
  Offset from;
  Offset to;
  const CellSet* within = nullptr;            ///< The cells that it may use; all if null.
  int mostCells = kMaxMapSide * kMaxMapSide;  ///< How many to look at before giving up.
};

/// The cheapest way for a road, with both ends, that keeps off cliffs and water; empty if none was found.
/// A step costs 10 on level ground, more on a slope, into a river's cell or through woods, and 6 along a road.
std::vector<Offset> findRoute(const HexGrid& grid, const RouteSearch& search, const Progress& progress = {});

}  // namespace hexmap
