#include "analysis/route.h"

#include <iterator>
#include <ranges>
#include <tuple>

#include "analysis/search.h"
#include "base/parallel.h"

namespace hexmap {
namespace {

/// Returns the direction of the last step of a cheapest route to the cell `place`. Among equally cheap steps, the one
/// nearest to the straight line from `start` to `goal` is taken.
int arrivalAt(const HexGrid& grid, const CheapestPathSearch& search, Offset place, Offset start, Offset goal) {
  const Layout layout = grid.layout();
  const Offset cell = grid.shape().wrapped(place);
  const Axial line = toAxial(layout, start) - toAxial(layout, goal);
  int arrival = search.tagAt(cell);
  int nearest = INT_MAX;
  grid.topology().forEachNeighbour(cell, [&](int back, Offset before) {
    const double cost = search.costAt(before);
    const double sum = cost + search.stepCost(grid.at(before), grid.at(cell), opposite(back));
    // The route is traced back only to strictly cheaper cells, since steps that cost nothing could form a loop.
    if (cost >= search.costAt(cell) || !sameCost(sum, search.costAt(cell))) return;
    const Axial gone = toAxial(layout, place) + kSteps[back] - toAxial(layout, goal);
    if (const int aside = std::abs((gone.q * line.r) - (gone.r * line.q)); aside < nearest)
      std::tie(nearest, arrival) = std::pair(aside, opposite(back));
  });
  return arrival;
}

/// Returns the cells of a cheapest route from `end` back to `seed`, where the path search started, including both ends.
std::vector<Offset> wayBack(const HexGrid& grid, const CheapestPathSearch& search, Offset end, Offset seed) {
  const GridShape& shape = grid.shape();
  std::vector<Offset> places{end};
  for (Offset place = end; shape.wrapped(place) != seed; places.push_back(place)) {
    const int arrival = arrivalAt(grid, search, place, shape.placeNear(seed, end), end);
    place = toOffset(shape.layout, toAxial(shape.layout, place) - kSteps[arrival]);
  }
  return places;
}

/// Finds a route by a bidirectional search on two threads. Each thread visits less than half as many cells as a one-way
/// search would. The search ends early if either end of the route is enclosed by impassable cells.
Route routeFromBothEnds(const HexGrid& grid, const MovementCosts& movement, Offset from, Offset to,
                        const Progress& progress) {
  constexpr double kGrowth = 1.02;
  std::array<CheapestPathSearch, 2> ends{
      CheapestPathSearch(grid, movement, CheapestPathSearch::CellTagKind::kArrival),
      CheapestPathSearch(grid, movement, CheapestPathSearch::CellTagKind::kArrival, true)};
  ends[0].seed(from);
  ends[1].seed(to);
  // This rough guess at the route's cost is used only for the progress bar.
  const double guess = 2 * movement.cheapestTerrain() * grid.topology().distanceBetween(from, to);
  const Offset halfway = around(rectOf(from), rectOf(grid.shape().placeNear(to, from))).middle();
  for (double pause = movement.cheapestTerrain();;) {
    parallelFor(ends.size(), [&](std::size_t i) { ends[i].run({.pause = pause}); });
    const auto [cost, middle] = ends[0].meetingWith(ends[1], halfway);
    // Any route cheaper than `reach` would pass through a cell that both searches have reached.
    const double reach = ends[0].horizon() + ends[1].horizon();
    if (cost == kNoStep && reach == kNoStep) return {};
    if (cost < reach) {
      Route route{wayBack(grid, ends[0], middle, from), cost};
      std::ranges::reverse(route.places);
      std::ranges::copy(wayBack(grid, ends[1], middle, to) | std::views::drop(1), std::back_inserter(route.places));
      return route;
    }
    report(progress, reach, reach + guess);
    pause = kGrowth * reach / 2;
  }
}

}  // namespace

Route findRoute(const Map& map, const RouteRequest& wanted, const Progress& progress) {
  const HexGrid& grid = map.grid;
  const MovementCosts movement(map, wanted.traveller);
  if (wanted.from != wanted.to && !movement.mayEnter(grid.at(wanted.to))) return {};
  if (wanted.traveller == TravellerKind::kRoadBuilder && grid.at(wanted.from).water > 0) return {};

  CheapestPathSearch search(grid, movement, CheapestPathSearch::CellTagKind::kArrival);
  search.seed(wanted.from);
  const bool mayTurn = wanted.within == nullptr && wanted.mostCells == RouteRequest().mostCells;
  Route route;
  if (search.run(
          {.goal = wanted.to, .within = wanted.within, .mostCells = mayTurn ? wanted.mostFromOneEnd : wanted.mostCells},
          mayTurn ? Progress() : progress)) {
    if (search.costAt(wanted.to) != kNoStep)
      route = {wayBack(grid, search, wanted.to, wanted.from), search.costAt(wanted.to)};
    std::ranges::reverse(route.places);
  } else {
    route = mayTurn ? routeFromBothEnds(grid, movement, wanted.from, wanted.to, progress) : Route{.givenUp = true};
  }
  if (route.places.empty()) return route;
  const int shift = wanted.from.col - route.places.front().col;
  for (Offset& place : route.places) place.col += shift;
  return route;
}

CellSet rangeFrom(const Map& map, Offset from, double budget) {
  // The movement budget gets a tolerance for rounding errors, so that three steps of 0.1 fit a budget of 0.3.
  constexpr double kSlack = 1 + 1e-11;
  const MovementCosts movement(map);
  CheapestPathSearch search(map.grid, movement, CheapestPathSearch::CellTagKind::kArrival);
  search.seed(from);
  search.run({.budget = budget * kSlack});
  return search.reached();
}

}  // namespace hexmap
