#pragma once

#include "analysis/movement.h"
#include "base/progress.h"
#include "map/cell_set.h"
#include "map/map.h"

namespace hexmap {

struct RouteSearch {
  Offset from;
  Offset to;
  Traveller traveller = Traveller::kWalker;
  const CellSet* within = nullptr;     ///< The cells that it may use; all if null.
  std::int64_t mostCells = INT64_MAX;  ///< How many to look at before giving up.
  /// Without those limits, it starts again from both ends after this many.
  std::int64_t mostFromOneEnd = 200'000;
};

struct Route {
  /// With both ends; empty if there is no way. Each lies beside the last, so across a seam they are in another lap.
  std::vector<Offset> places;
  double cost = kNoStep;
  bool givenUp = false;  ///< There may be a way after all.
};

/// The cheapest, and of equally cheap ones a straight one. Both cells must exist.
Route findRoute(const Map& map, const RouteSearch& wanted, const Progress& progress = {});

/// The cells that can be reached from one that exists for at most `budget`, with itself.
CellSet rangeFrom(const Map& map, Offset from, double budget);

}  // namespace hexmap
