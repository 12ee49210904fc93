#pragma once

#include "mesh/lod/tile.h"

namespace hexmap {

/// Tells whether a tile's ground may be in several pieces, or ends near a hole in the map.
bool isNearHoles(const HexGrid& grid, CellRect rect, int stride);

/// Builds a curtain that hangs under the outline of a tile's ground. It closes the gap to a neighbour of another level
/// of detail, whose border runs a little differently. Few tiles need one, so it is made when it is first drawn.
///
/// The curtain leans out under that neighbour, so it also closes the gap from above. Its lower vertices keep the
/// height of the upper ones, for lighting, and are marked `SurfaceKind::kSeam`; the vertex shader lowers them.
/// Within a few strides of a hole, where it would show, there is none.
Mesh seamOf(const HexGrid& grid, const TileMesh& tile);

}  // namespace hexmap
