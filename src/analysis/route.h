#pragma once

#include "analysis/movement.h"
#include "base/progress.h"
#include "map/cell_set.h"
#include "map/map.h"

namespace hexmap {

struct RouteRequest {
  Offset from;
  Offset to;
  Traveller traveller = Traveller::kWalker;
  const CellSet* within = nullptr;     ///< The route may use only these cells, or any cell if this is null.
  std::int64_t mostCells = INT64_MAX;  ///< The search gives up after looking at this many cells.
  /// A search without `within` or `mostCells` starts again from both ends after looking at this many cells.
  std::int64_t mostFromOneEnd = 200'000;
};

struct Route {
  /// The route's cells include both ends, and the list is empty if there is no route. Each cell lies beside the last,
  /// so on a wrapped map their columns may run past the map's edge.
  std::vector<Offset> places;
  double cost = kNoStep;
  bool givenUp = false;  ///< The search hit its limit, so a route may exist after all.
};

/// Finds the cheapest route, and among equally cheap routes a straight one. Both end cells must exist.
Route findRoute(const Map& map, const RouteRequest& wanted, const Progress& progress = {});

/// Returns the cells that can be reached from a cell for at most `budget`, including that cell, which must exist.
CellSet rangeFrom(const Map& map, Offset from, double budget);

}  // namespace hexmap
