#pragma once

#include "edit/symmetry.h"
#include "map/game/towns.h"
#include "map/map.h"

namespace hexmap {

/// Builds a town on the dry `cells` around `middle` and around its symmetric copies. A town has houses and farmland,
/// and a city also has walls and a castle. Each town's centre gets a marker. Fails if the map has too many markers.
Result<Map> foundTown(Map map, const CellSet& cells, Offset middle, TownSize size, const Symmetry& symmetry);

}  // namespace hexmap
