#pragma once

#include "base/progress.h"
#include "map/cell_set.h"

namespace hexmap {

/// Cuts `cells` out of the map, or restores them with their earlier contents if `absent` is false.
HexGrid setAbsent(const HexGrid& grid, const CellSet& cells, bool absent, const Progress& progress = {});

}  // namespace hexmap
