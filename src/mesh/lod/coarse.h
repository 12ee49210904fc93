#pragma once

#include "mesh/mesh.h"
#include "theme/dress.h"

namespace hexmap {

/// How some cells look from afar: their mean colour, with all that is on them, and the level of their surface.
struct Sample {
  Colour colour;
  float level = 0;
  float woods = 0;       ///< Up to 3.
  bool present = false;  ///< Whether any of them exists. If not, the rest means nothing.
};

/// Averages at most 4 x 4 cells spread evenly over the part of `rect` that is on the map, which must not be empty.
/// Callers choose rectangles of a few pixels, so what falls between the cells is too small to see.
Sample sampleCells(const Map& map, const Dress& dress, CellRect rect);

/// Fills the empty `mesh` with distant ground for `rect`, a vertex every `stride` cells, and then its skirt.
/// A square is left out if the cell at its north-west corner is absent.
/// Returns how many indices are the ground's. Neighbours of equal stride share their border.
std::size_t buildCoarse(const Map& map, CellRect rect, int stride, Mesh& mesh);

}  // namespace hexmap
