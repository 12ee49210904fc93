#pragma once

#include "mesh/mesh.h"
#include "theme/terrain_materials.h"

namespace hexmap {

/// How some cells look from afar: their mean colour, with all that stands on them, and the mean level of their surface.
struct AreaSample {
  Colour colour;
  float level = 0;
  float woods = 0;       ///< The mean density of trees, from 0 to 3.
  bool present = false;  ///< At least one of the cells exists. If none does, the other members mean nothing.
};

/// Averages at most 4 x 4 cells spread evenly over the part of `rect` that is on the map, which must not be empty.
/// Callers choose rectangles of a few pixels, so what falls between the cells is too small to see.
AreaSample sampleCells(const Map& map, const TerrainMaterials& materials, CellRect rect);

/// Fills the empty `mesh` with distant ground for `rect`, a vertex every `stride` cells, and then its skirt.
/// A square is left out if the cell at its north-west corner is absent.
/// Returns how many indices are the ground's. Neighbours of equal stride share their border.
std::size_t buildCoarse(const Map& map, CellRect rect, int stride, Mesh& mesh);

}  // namespace hexmap
