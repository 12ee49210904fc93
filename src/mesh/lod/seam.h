#pragma once

#include "mesh/mesh.h"

namespace hexmap {

/// Appends a curtain under the outline of the ground of `rect`, which is the mesh's first `groundIndices` indices.
/// It closes the gap to a neighbour of another level of detail, whose border runs a little differently.
///
/// The curtain leans out under that neighbour, so it also closes the gap from above. Its lower vertices keep the
/// height of the upper ones, for lighting, and are marked `Surface::kSeam`; the vertex shader lowers them.
/// Within a few times `stride` cells of a hole, where it would show, there is none.
void addSeam(const HexGrid& grid, CellRect rect, int stride, std::size_t groundIndices, Mesh& mesh);

}  // namespace hexmap
