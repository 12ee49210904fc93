#pragma once

#include "map/map.h"

namespace hexmap {

/// Returns a warning for each terrain whose "cost" or "passable" property is invalid, and is therefore ignored.
std::vector<std::string> unreadableTerrainRules(const Map& map);

}  // namespace hexmap
