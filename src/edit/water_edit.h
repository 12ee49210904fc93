#pragma once

#include <optional>

#include "base/progress.h"
#include "map/cell_set.h"
#include "map/grid.h"

namespace hexmap {

/// Puts water at the level `surface` on `cells`, digging them down where they would be less than `depth` deep.
HexGrid paintWater(const HexGrid& grid, const CellSet& cells, int surface, int depth);

HexGrid drainCells(const HexGrid& grid, const CellSet& cells, const Progress& progress = {});

/// The cells of `within` that water at `level` would reach from `seed`; none if `seed` is that high.
CellSet basinCells(const HexGrid& grid, Offset seed, int level, CellRect within, const Progress& progress = {});

/// The cells of `within` that are part of the same body of water as `seed`.
CellSet lakeCells(const HexGrid& grid, Offset seed, CellRect within, const Progress& progress = {});

/// Brings the water on `cells` up to `level`, wherever the ground is lower.
HexGrid floodCells(const HexGrid& grid, const CellSet& cells, int level, const Progress& progress = {});

/// The commonest surface among the wet cells of the rim.
std::optional<int> seaLevelOf(const HexGrid& grid);

/// Drains the present sea from `cells`, and floods all of them that lie below `level`. The sea is the water at that
/// surface which reaches the rim, so no lake is drained.
HexGrid setSeaLevel(const HexGrid& grid, const CellSet& cells, int level, const Progress& progress = {});

/// `cells` with nothing on them. The water that reaches into them from outside stays, and closes over any island that
/// lies wholly within them. The rest becomes the first terrain, at level 0 or at the sea's level if that is higher.
HexGrid emptyCells(const HexGrid& grid, const CellSet& cells, const Progress& progress = {});

/// `grown` has `old` in the rectangle `kept`. Each cell around that becomes sea if the nearest old cell is sea.
HexGrid continueSea(const HexGrid& grown, const HexGrid& old, CellRect kept, const Progress& progress = {});

/// Lets water into the dry cells that went down from `before` to `after`, where it touches one of `cells` and stands
/// higher. It spreads only through such dug cells of `within`, so ground that was low already stays dry.
HexGrid floodDug(const HexGrid& before, HexGrid after, const CellSet& cells, CellRect within,
                 const Progress& progress = {});

}  // namespace hexmap
