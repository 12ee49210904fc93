#pragma once

#include "map/map.h"

namespace hexmap {

/// Adds to the players' map `seen` the original MegaMek hexes that `whole` keeps for the cells that they can see, so
/// that those are exported unchanged. Use the result only for writing a board: the field's regions still list the
/// hidden hexes' terrains.
Map withSeenBoardSource(Map seen, const Map& whole);

}  // namespace hexmap
