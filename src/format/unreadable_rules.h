#pragma once

#include "map/map.h"

namespace hexmap {

/// A line for each rule of a terrain that cannot be read, and is therefore not applied.
std::vector<std::string> unreadableTerrainRules(const Map& map);

}  // namespace hexmap
