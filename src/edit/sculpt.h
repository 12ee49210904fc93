#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "edit/symmetry.h"
#include "map/grid.h"

// Heights stop at their limits in all of these, and the surface of any water stays where it is.

namespace hexmap {

HexGrid shiftLevels(const HexGrid& grid, const CellSet& cells, int levels, const Progress& progress = {});

/// The exception: the whole map moves, with its water.
HexGrid shiftMap(const HexGrid& grid, int levels, const Progress& progress = {});

/// Sets each cell to the mean of itself and its neighbours in `reference`. Passing the grid from before a stroke makes
/// the result independent of the stroke's path.
HexGrid smoothCells(const HexGrid& grid, const CellSet& cells, const HexGrid& reference);

/// Moves about half of the cells one level up or down, a cell and its images alike.
HexGrid roughenCells(const HexGrid& grid, const CellSet& cells, std::uint32_t seed, const Symmetry& symmetry);

/// Its ends are places of cells, in any lap.
struct Ramp {
  Offset from;
  Offset to;
  int radius = 0;  ///< Cells on each side of its middle line.
};

CellSet rampCells(const GridShape& shape, const Ramp& ramp, const Symmetry& symmetry);

/// Grades those of `cells` that lie on the ramp or its images from the level of one end to that of the other, with no
/// cliff along it. Fails if the ends are too close for that.
Result<HexGrid> buildRamp(const HexGrid& grid, const CellSet& cells, const Ramp& ramp, const Symmetry& symmetry);

}  // namespace hexmap
