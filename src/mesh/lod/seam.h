#pragma once

#include "mesh/lod/tile.h"

namespace hexmap {

/// Whether a tile's ground may not be one piece, or ends near a hole.
bool isNearHoles(const HexGrid& grid, CellRect rect, int stride);

/// A curtain under the outline of a tile's ground. Few tiles need one, so it is made when it is first drawn.
/// It closes the gap to a neighbour of another level of detail, whose border runs a little differently.
///
/// The curtain leans out under that neighbour, so it also closes the gap from above. Its lower vertices keep the
/// height of the upper ones, for lighting, and are marked `Surface::kSeam`; the vertex shader lowers them.
/// Within a few strides of a hole, where it would show, there is none.
Mesh seamOf(const HexGrid& grid, const TileMesh& tile);

}  // namespace hexmap
