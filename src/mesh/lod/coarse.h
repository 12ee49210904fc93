#pragma once

#include "mesh/mesh.h"
#include "theme/terrain_materials.h"

namespace hexmap {

/// How a group of cells looks from afar: their mean colour, including what stands on them, and their mean surface
/// elevation.
struct DistantCellsAverage {
  Colour colour;
  float level = 0;
  float woods = 0;       ///< The mean density of trees, from 0 to 3.
  bool present = false;  ///< Whether any sampled cell exists. If none does, the other members mean nothing.
};

/// Averages the colour and elevation of at most 4 x 4 cells spread evenly over `rect`, which must overlap the map.
/// Callers pass rectangles that cover a few pixels, so the skipped cells are too small to see.
DistantCellsAverage sampleCells(const Map& map, const TerrainMaterials& materials, CellRect rect);

/// Fills the empty `mesh` with low-detail ground for `rect`, with a vertex every `stride` cells, and then with the soil
/// wall at the map's edge. A grid square is left out if its north-west cell is absent. Adjacent meshes of equal stride
/// share their border. Returns the number of ground indices.
std::size_t buildCoarse(const Map& map, CellRect rect, int stride, Mesh& mesh);

}  // namespace hexmap
