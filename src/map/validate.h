#pragma once

#include "map/map.h"

namespace hexmap {

/// Checks the invariants that are documented on `Map`, and fails with the first broken one. It may read every cell.
Result<> validate(const Map& map);

/// Returns an error message if the height of an elevation level is out of range for the hex radius, or else an empty
/// string.
std::string styleFault(const GeometryStyle& style);

}  // namespace hexmap
