#pragma once

#include <optional>

#include "base/progress.h"
#include "map/cell_set.h"
#include "map/grid.h"

namespace hexmap {

/// Puts water at the level `surface` on `cells`, digging them down where they would be less than `depth` deep.
HexGrid paintWater(const HexGrid& grid, const CellSet& cells, int surface, int depth);

HexGrid drainCells(const HexGrid& grid, const CellSet& cells, const Progress& progress = {});

/// Returns the cells of `within` that water at `level` would flood from `seed`. The set is empty if `seed` is not below
/// that level.
CellSet basinCells(const HexGrid& grid, Offset seed, int level, CellRect within, const Progress& progress = {});

/// Returns the cells of `within` that belong to the same body of water as `seed`.
CellSet lakeCells(const HexGrid& grid, Offset seed, CellRect within, const Progress& progress = {});

/// Brings the water on `cells` up to `level`, wherever the ground is lower.
HexGrid floodCells(const HexGrid& grid, const CellSet& cells, int level, const Progress& progress = {});

/// Returns the sea level, which is the most common water surface along the edge of the map, or nothing if the edge is
/// dry.
std::optional<int> seaLevelOf(const HexGrid& grid);

/// Drains the present sea from `cells`, and floods all of them that lie below `level`. Only water that reaches the
/// map's edge counts as sea, so no lake is drained.
HexGrid setSeaLevel(const HexGrid& grid, const CellSet& cells, int level, const Progress& progress = {});

/// Erases everything on `cells`. Water that reaches into them from outside stays, and covers any island that lies
/// wholly within them. The remaining cells get the palette's first terrain, at elevation 0 or at sea level if that is
/// higher.
HexGrid emptyCells(const HexGrid& grid, const CellSet& cells, const Progress& progress = {});

/// Extends the sea into the new cells of an enlarged map. `grown` contains the grid `old` in the rectangle `kept`, and
/// a new cell becomes sea if the nearest old cell is sea.
HexGrid continueSea(const HexGrid& grown, const HexGrid& old, CellRect kept, const Progress& progress = {});

/// Lets neighbouring water flow into those of `cells` that were dug below its surface between `before` and `after`. The
/// water spreads only through dug cells of `within`, so ground that was low already stays dry.
HexGrid floodDug(const HexGrid& before, HexGrid after, const CellSet& cells, CellRect within,
                 const Progress& progress = {});

}  // namespace hexmap
