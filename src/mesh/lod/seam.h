#pragma once

#include "mesh/lod/tile.h"

namespace hexmap {

/// Tells whether a terrain tile has missing cells in or near it, so that its ground mesh may be in several pieces.
bool isNearHoles(const HexGrid& grid, CellRect rect, int stride);

/// Builds a curtain of triangles that hangs under the outline of a terrain tile. It hides the crack to a neighbouring
/// tile of another level of detail. Few tiles need one, so it is built when it is first drawn.
///
/// The curtain leans out under the neighbouring tile, so it also hides the crack from above. Its lower vertices keep
/// the height of the upper ones, for lighting, and are marked `SurfaceKind::kSeam` so that the vertex shader lowers
/// them. It is left out near holes in the map, where it would show.
Mesh seamOf(const HexGrid& grid, const LodTileMesh& tile);

}  // namespace hexmap
