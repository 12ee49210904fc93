#pragma once

#include "map/map.h"

namespace hexmap {

/// Names the first thing in which `map` breaks what `Map` promises. It reads every cell.
Result<> validate(const Map& map);

}  // namespace hexmap
