#pragma once

#include "map/map.h"

namespace hexmap {

/// Describes a hex for the status bar, apart from its terrain: "height 2", "dense forest", "ore 500".
std::vector<std::string> wordsForHex(const Map& map, Offset at);

/// Describes a selection, as in "42 hexes selected, 7 x 8".
std::string wordsForSelection(const CellSet& cells);

}  // namespace hexmap
