#pragma once

#include "edit/symmetry.h"
#include "map/game/towns.h"
#include "map/map.h"

namespace hexmap {

/// Builds houses and fields, and for a city walls and a castle, on the dry ones of `cells` around `middle` and its
/// images. Those get a marker. Fails if there is no room for that.
Result<Map> foundTown(Map map, const CellSet& cells, Offset middle, TownSize size, const Symmetry& symmetry);

}  // namespace hexmap
