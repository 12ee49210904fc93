#pragma once

#include <vector>

#include "hex/coords.h"

namespace hexmap {

/// Returns the distance from hex `a` to hex `b`, in steps between adjacent hexes.
int distance(Axial a, Axial b);

/// Returns the hex that contains a point given in fractional axial coordinates.
Axial nearestCell(double q, double r);

/// Returns the adjacent hexes along a straight line, including both ends.
std::vector<Axial> line(Axial from, Axial to);

/// Returns every hex within `radius` steps of `centre`.
std::vector<Axial> disc(Axial centre, int radius);

/// Returns every hex within `radius` steps of the line from `from` to `to`, without duplicates.
std::vector<Axial> thickLine(Axial from, Axial to, int radius);

}  // namespace hexmap
