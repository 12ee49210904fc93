#pragma once

#include "map/map.h"

namespace hexmap {

/// A warning for each "cost" or "passable" property of a terrain that cannot be read, and is therefore ignored.
std::vector<std::string> unreadableTerrainRules(const Map& map);

}  // namespace hexmap
