#pragma once

#include "base/progress.h"
#include "map/cell_set.h"
#include "map/map.h"

namespace hexmap {

/// Shapes `cells` to suit their terrains: water terrains are flooded to sea level, land rises out of the water, forest
/// gets trees, and hills and mountains rise toward their middles. `before` has the terrains that the cells had earlier.
/// A second call changes nothing.
Map withLandOfTerrains(Map map, const HexGrid& before, const CellSet& cells, const Progress& progress = {});

}  // namespace hexmap
