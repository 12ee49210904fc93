#include "hex/shapes.h"

#include <algorithm>
#include <cmath>

namespace hexmap {

int distance(Axial a, Axial b) {
  const Axial d = a - b;
  return std::max({std::abs(d.q), std::abs(d.r), std::abs(d.q + d.r)});
}

Axial nearestCell(double q, double r) {
  // This is cube rounding: of a hex's three cube coordinates, the one with the largest rounding error is recomputed
  // from the other two.
  const double s = -q - r;
  double wholeQ = std::round(q);
  double wholeR = std::round(r);
  const double wholeS = std::round(s);
  const double errorQ = std::abs(wholeQ - q);
  const double errorR = std::abs(wholeR - r);
  const double errorS = std::abs(wholeS - s);
  if (errorQ > errorR && errorQ > errorS) {
    wholeQ = -wholeR - wholeS;
  } else if (errorR > errorS) {
    wholeR = -wholeQ - wholeS;
  }
  return {static_cast<int>(wholeQ), static_cast<int>(wholeR)};
}

std::vector<Axial> line(Axial from, Axial to) {
  // This nudge keeps a line that runs exactly along hex edges on one side of those edges.
  constexpr double kNudge = 1e-6;
  const int steps = distance(from, to);
  const Axial span = to - from;
  std::vector<Axial> cells{from};
  for (int step = 1; step <= steps; ++step) {
    const double t = static_cast<double>(step) / steps;
    cells.push_back(from + nearestCell((span.q * t) + kNudge, (span.r * t) + (2 * kNudge)));
  }
  return cells;
}

std::vector<Axial> disc(Axial centre, int radius) {
  std::vector<Axial> cells;
  for (int r = -radius; r <= radius; ++r) {
    for (int q = std::max(-radius, -radius - r); q <= std::min(radius, radius - r); ++q) {
      cells.push_back(centre + Axial{q, r});
    }
  }
  return cells;
}

std::vector<Axial> thickLine(Axial from, Axial to, int radius) {
  const std::vector<Axial> path = line(from, to);
  std::vector<Axial> cells = disc(from, radius);
  std::vector<Axial> ring = disc({}, radius);
  std::erase_if(ring, [&](Axial step) { return distance(step, {}) < radius; });
  // A thick line is a disc of hexes swept along a thin line, so each step adds only the hexes at the disc's leading
  // edge.
  for (std::size_t i = 1; i < path.size(); ++i) {
    for (const Axial step : ring) {
      if (distance(path[i] + step, path[i - 1]) > radius) cells.push_back(path[i] + step);
    }
  }
  return cells;
}

}  // namespace hexmap
