#pragma once

#include "edit/symmetry.h"
#include "map/game/towns.h"
#include "map/map.h"

namespace hexmap {

/// Builds a town on the dry ones of `cells` around `middle` and its symmetric copies: houses and fields, and for a city
/// walls and a castle. Each town's middle gets a marker. It fails if the map has too many markers.
Result<Map> foundTown(Map map, const CellSet& cells, Offset middle, TownSize size, const Symmetry& symmetry);

}  // namespace hexmap
