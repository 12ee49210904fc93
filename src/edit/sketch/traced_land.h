#pragma once

#include "base/progress.h"
#include "map/cell_set.h"
#include "map/map.h"

namespace hexmap {

/// Makes `cells` what their terrains say: water gets sea at the map's level, land rises out of the water, forest gets
/// trees, and hills and mountains rise toward their middles. `before` has the terrains that the cells had earlier.
/// Doing it again changes nothing.
Map withLandOfTerrains(Map map, const HexGrid& before, const CellSet& cells, const Progress& progress = {});

}  // namespace hexmap
