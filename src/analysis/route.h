#pragma once

#include "analysis/movement.h"
#include "base/progress.h"
#include "map/cell_set.h"
#include "map/map.h"

namespace hexmap {

struct RouteRequest {
  Offset from;
  Offset to;
  TravellerKind traveller = TravellerKind::kWalker;
  const CellSet* within = nullptr;     ///< The route may use only these cells, or any cell if this is null.
  std::int64_t mostCells = INT64_MAX;  ///< The route search gives up after visiting this many cells.
  /// After visiting this many cells, a route search restarts as a bidirectional search, unless `within` or `mostCells`
  /// is set.
  std::int64_t mostFromOneEnd = 200'000;
};

struct Route {
  /// The route's cells in order, including both ends, or empty if there is no route. Each cell is adjacent to the one
  /// before, so on a map that wraps around, the column numbers may run past the map's edge.
  std::vector<Offset> places;
  double cost = kNoStep;
  bool givenUp = false;  ///< The route search stopped at its limit of visited cells, so a route may still exist.
};

/// Finds the cheapest route between two cells, and prefers the straightest of equally cheap routes. Both cells must
/// exist.
Route findRoute(const Map& map, const RouteRequest& wanted, const Progress& progress = {});

/// Returns the movement range from a cell: all cells that cost at most `budget` to reach, including the starting cell,
/// which must exist.
CellSet rangeFrom(const Map& map, Offset from, double budget);

}  // namespace hexmap
