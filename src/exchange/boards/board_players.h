#pragma once

#include "map/map.h"

namespace hexmap {

/// The players' map `seen`, with the source that `whole` keeps for each hex of an imported board that they can see. So
/// those hexes go back to MegaMek as they came. It is only for writing a board, since the field's list of regions still
/// has the hidden hexes' terrains.
Map withSeenBoardSource(Map seen, const Map& whole);

}  // namespace hexmap
