#pragma once

#include "map/map.h"

namespace hexmap {

/// Copies the imported MegaMek hexes that the players may see from the game master's map `whole` into the players' map
/// `seen`, so that they are exported unchanged. Use the result only to write a MegaMek board, since its data field
/// still lists the terrains of hidden hexes.
Map withSeenBoardSource(Map seen, const Map& whole);

}  // namespace hexmap
