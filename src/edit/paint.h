#pragma once

#include <optional>

#include "base/progress.h"
#include "map/cell_set.h"
#include "map/grid.h"

namespace hexmap {

/// What a brush or a fill puts down. What is absent is left as it is.
struct Paint {
  std::optional<std::uint8_t> terrain;  ///< Must be in the map's palette.
  std::optional<int> elevation;
};

HexGrid paintCells(const HexGrid& grid, const CellSet& cells, Paint paint, const Progress& progress = {});

}  // namespace hexmap
