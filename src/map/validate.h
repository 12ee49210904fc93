#pragma once

#include "map/map.h"

namespace hexmap {

/// Checks the invariants that are listed on `Map`, and fails with the first one that is broken. It reads every cell.
Result<> validate(const Map& map);

/// Explains why the height of a level is out of range for the hex radius, or returns an empty text if it is in range.
std::string styleFault(const GeometryStyle& style);

}  // namespace hexmap
