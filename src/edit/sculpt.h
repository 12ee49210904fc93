#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "edit/symmetry.h"
#include "map/grid.h"

// The sculpting functions in this file clamp elevations to the valid range. They do not move water surfaces, unless
// their comments say so.

namespace hexmap {

HexGrid shiftLevels(const HexGrid& grid, const CellSet& cells, int levels, const Progress& progress = {});

/// Raises or lowers the whole map by `levels`, including the surface of its water.
HexGrid shiftMap(const HexGrid& grid, int levels, const Progress& progress = {});

/// Sets each cell's elevation to the mean of itself and its neighbours in `reference`. Passing the grid from before a
/// brush stroke makes the result independent of the stroke's path.
HexGrid smoothCells(const HexGrid& grid, const CellSet& cells, const HexGrid& reference);

/// Moves about half of the cells one level up or down at random. A cell and its symmetric copies move alike.
HexGrid roughenCells(const HexGrid& grid, const CellSet& cells, std::uint32_t seed, const Symmetry& symmetry);

/// A straight, even slope between two cells. On a map that wraps around, its ends may lie beyond the map's east or west
/// edge.
struct Ramp {
  Offset from;
  Offset to;
  int radius = 0;  ///< The ramp is this many cells wide on each side of its centre line.
};

CellSet rampCells(const GridShape& shape, const Ramp& ramp, const Symmetry& symmetry);

/// Sets the elevations of those `cells` that lie on `ramp` or its symmetric copies, to form an even slope between the
/// ramp's ends. Fails if the ends are too close for a slope without a cliff.
Result<HexGrid> buildRamp(const HexGrid& grid, const CellSet& cells, const Ramp& ramp, const Symmetry& symmetry);

}  // namespace hexmap
