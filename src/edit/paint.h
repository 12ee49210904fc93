#pragma once

#include <optional>

#include "base/progress.h"
#include "map/cell_set.h"
#include "map/grid.h"

namespace hexmap {

/// The terrain and the elevation that a brush or a fill gives to cells. A value that is not set is left unchanged.
struct BrushTerrainAndLevel {
  std::optional<std::uint8_t> terrain;  ///< The terrain to paint, as an index into the map's palette.
  std::optional<int> elevation;
};

HexGrid paintCells(const HexGrid& grid, const CellSet& cells, BrushTerrainAndLevel paint,
                   const Progress& progress = {});

}  // namespace hexmap
