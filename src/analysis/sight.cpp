#include "analysis/sight.h"

#include <cmath>

#include "hex/shapes.h"
#include "map/landscape.h"
#include "plan/sight_obstacles.h"

namespace hexmap {
namespace {

/// A line between two hexes, given as `first` steps in one direction and `second` steps in the next direction.
struct HexLineSteps {
  int direction = 0;
  int first = 0;
  int second = 0;
};

HexLineSteps lineStepsOf(Axial way) {
  const auto cross = [](Axial a, Axial b) { return (a.q * b.r) - (a.r * b.q); };
  for (int direction = 0;; ++direction) {
    const HexLineSteps span{direction, cross(way, kSteps[turned(direction, 1)]), cross(kSteps[direction], way)};
    if (span.first >= 0 && span.second >= 0) return span;
  }
}

/// Follows a line of sight whose end is `way` from its start, and calls `blocked(place)` for each hex that blocks it,
/// until that call returns false. Hex coordinates are relative to the line's start. `top(place)` gives the level up to
/// which a hex blocks sight, minus the eye height.
template <class Top, class Blocked>
void followLine(Axial way, int fromLevel, int toLevel, const Top& top, const Blocked& blocked) {
  const auto [direction, a, b] = lineStepsOf(way);
  const Axial ahead = kSteps[direction];
  const Axial aside = kSteps[turned(direction, 2)];
  const int steps = a + b;
  // The line of sight crosses a hex if its sideways distance from the hex's centre (`miss`) is under `reach` / 3.
  const int reach = steps + std::max(a, b);
  const std::int64_t length = 2 * ((std::int64_t{a} * steps) + (std::int64_t{b} * b));

  // In each ring of hexes around the viewer, the line of sight crosses at most two cells: `near`, whose centre is
  // `miss` to the side of the line, and the next cell in the ring.
  Axial near;
  int miss = 0;
  std::int64_t along = 0;  ///< The line of sight passes closest to the cell `near` at the fraction `along` / `length`.
  const auto blocks = [&](Axial place, std::int64_t passed) {
    return top(place) * static_cast<double>(length) >
           static_cast<double>((fromLevel * (length - passed)) + (toLevel * passed));
  };
  for (int ring = 1; ring < steps; ++ring) {
    near = near + ahead;
    along += (2 * a) + b;
    miss += b;
    if (miss >= steps) {
      miss -= steps;
      near = near + aside;
      along += b - a;
    }
    const bool alongEdge = a == b && miss != 0;
    const bool first = (alongEdge || 3 * miss < reach) && blocks(near, along);
    const bool second = (alongEdge || 3 * (steps - miss) < reach) && blocks(near + aside, along + b - a);
    if (alongEdge && first != second) continue;
    if ((first && !blocked(near)) || (second && !blocked(near + aside))) return;
  }
}

/// Returns the coordinates of `to` in the repeat of a wrap-around map that is nearest to `from`. A second position is
/// returned if going east and going west are equally short.
std::pair<Offset, std::optional<Offset>> waysRound(const GridShape& shape, Offset from, Offset to) {
  const Offset place = shape.placeNear(to, from);
  const bool tied = shape.wrap && shape.halfColumns(from, place) == -shape.width;
  return {place, tied ? std::optional(Offset{place.col + shape.width, place.row}) : std::nullopt};
}

double topAt(const Map& map, Axial place) {
  static_assert(kTownWallHeight == 0, "A line of sight is tested against cells only, and not against their edges");
  const SightHeights heights = sightHeightsOf(map.rules);
  const Offset cell = map.grid.shape().wrapped(toOffset(map.grid.layout(), place));
  return map.grid.contains(cell) ? sightObstacleIn(map.grid.at(cell), heights).top - heights.eye : -HUGE_VAL;
}

}  // namespace

SightLine sightLine(const Map& map, Offset from, Offset to) {
  const GridShape& shape = map.grid.shape();
  const Axial start = toAxial(shape.layout, from);
  const auto lineTo = [&](Offset end) {
    SightLine line{end};
    const auto note = [&](Axial place) {
      line.blockers.push_back(shape.wrapped(toOffset(shape.layout, start + place)));
      return true;
    };
    followLine(
        toAxial(shape.layout, end) - start, standingLevel(map.grid.at(from)), standingLevel(map.grid.at(to)),
        [&](Axial place) { return topAt(map, start + place); }, note);
    return line;
  };
  const auto [west, east] = waysRound(shape, from, to);
  const SightLine line = lineTo(west);
  return east && !line.blockers.empty() ? lineTo(*east) : line;
}

CellSet sightFrom(const Map& map, Offset from, int radius) {
  const GridShape& shape = map.grid.shape();
  const Axial start = toAxial(shape.layout, from);
  const std::vector<Axial> around = disc({}, radius);
  // Most cells lie on many lines of sight, so the height up to which each blocks sight is computed once in advance.
  const int side = (2 * radius) + 1;
  std::vector<double> tops(static_cast<std::size_t>(side) * side);
  const auto top = [&](Axial place) -> double& { return tops[((place.r + radius) * side) + place.q + radius]; };
  for (const Axial place : around) top(place) = topAt(map, start + place);

  std::vector<Axial> seen;
  for (const Axial way : around) {
    const Offset place = toOffset(shape.layout, start + way);
    const std::optional<Offset> cell = map.grid.topology().find(place);
    if (!cell || (shape.wrap && std::abs(shape.halfColumns(from, place)) > shape.width)) continue;
    bool clear = true;
    followLine(way, standingLevel(map.grid.at(from)), standingLevel(map.grid.at(*cell)), top,
               [&](Axial) { return clear = false; });
    if (clear) seen.push_back(start + way);
  }
  return cellsOnMap(shape, seen);
}

}  // namespace hexmap
