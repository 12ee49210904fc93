#pragma once

#include <vector>

#include "hex/coords.h"

namespace hexmap {

/// The number of steps from `a` to `b`.
int distance(Axial a, Axial b);

/// The cell that holds a point given in fractional axial coordinates.
Axial nearestCell(double q, double r);

/// A straight run of adjacent cells, with both ends.
std::vector<Axial> line(Axial from, Axial to);

/// Every cell within `radius` steps of `centre`.
std::vector<Axial> disc(Axial centre, int radius);

/// Every cell within `radius` steps of the line from `from` to `to`, each once.
std::vector<Axial> thickLine(Axial from, Axial to, int radius);

}  // namespace hexmap
