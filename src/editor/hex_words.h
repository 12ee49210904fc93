#pragma once

#include "map/map.h"

namespace hexmap {

/// All that is in a cell but its terrain, as a player would say it: "height 2", "dense forest", "ore 500".
std::vector<std::string> wordsForHex(const Map& map, Offset at);

/// "42 hexes selected, 7 x 8".
std::string wordsForSelection(const CellSet& cells);

}  // namespace hexmap
