#pragma once

#include "map/map.h"

namespace hexmap {

/// Names the first thing in which `map` breaks what `Map` promises. It reads every cell.
Result<> validate(const Map& map);

/// Says why the height of a level does not suit the radius; empty if it does.
std::string styleFault(const Style& style);

}  // namespace hexmap
