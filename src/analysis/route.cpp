#include "analysis/route.h"

#include <tuple>

#include "analysis/search.h"

namespace hexmap {
namespace {

/// The direction in which a cheapest way from the start arrives at `place`: of several, from nearest the straight line.
int arrivalAt(const HexGrid& grid, const Movement& movement, const Search& search, Offset place, Offset start,
              Offset goal) {
  const Layout layout = grid.layout();
  const Offset cell = grid.shape().wrapped(place);
  const Axial line = toAxial(layout, start) - toAxial(layout, goal);
  int arrival = search.tagAt(cell);
  int nearest = INT_MAX;
  grid.topology().forEachNeighbour(cell, [&](int back, Offset before) {
    const double cost = search.costAt(before);
    const double sum = cost + movement.cost(grid.at(before), grid.at(cell), opposite(back));
    // Steps that cost nothing could lead in a circle.
    if (cost >= search.costAt(cell) || !sameCost(sum, search.costAt(cell))) return;
    const Axial gone = toAxial(layout, place) + kSteps[back] - toAxial(layout, goal);
    if (const int aside = std::abs((gone.q * line.r) - (gone.r * line.q)); aside < nearest)
      std::tie(nearest, arrival) = std::pair(aside, opposite(back));
  });
  return arrival;
}

}  // namespace

Route findRoute(const Map& map, const RouteSearch& wanted, const Progress& progress) {
  const HexGrid& grid = map.grid;
  const GridShape& shape = grid.shape();
  const Movement movement(map, wanted.traveller);
  if (wanted.from != wanted.to && !movement.mayEnter(grid.at(wanted.to))) return {};
  if (wanted.traveller == Traveller::kRoadBuilder && grid.at(wanted.from).water > 0) return {};

  Search search(grid, movement, Search::Tags::kArrival);
  search.seed(wanted.from);
  if (!search.run({.goal = wanted.to, .within = wanted.within, .mostCells = wanted.mostCells}, progress))
    return {.givenUp = true};
  if (search.costAt(wanted.to) == kNoStep) return {};

  Route route{{wanted.to}, search.costAt(wanted.to)};
  for (Offset place = wanted.to; shape.wrapped(place) != wanted.from; route.places.push_back(place)) {
    const int arrival = arrivalAt(grid, movement, search, place, shape.placeNear(wanted.from, wanted.to), wanted.to);
    place = toOffset(shape.layout, toAxial(shape.layout, place) - kSteps[arrival]);
  }
  std::ranges::reverse(route.places);
  const int shift = wanted.from.col - route.places.front().col;
  for (Offset& place : route.places) place.col += shift;
  return route;
}

CellSet rangeFrom(const Map& map, Offset from, double budget) {
  // So that three steps of 0.1 are within 0.3.
  constexpr double kSlack = 1 + 1e-11;
  const Movement movement(map);
  Search search(map.grid, movement, Search::Tags::kArrival);
  search.seed(from);
  search.run({.budget = budget * kSlack});
  return search.reached();
}

}  // namespace hexmap
