#pragma once

#include "mesh/mesh.h"

namespace hexmap {

/// The index ranges in a ground mesh that span more than one elevation level, and so may hold cliffs.
using SteepIndexRanges = std::vector<std::pair<std::size_t, std::size_t>>;

/// Replaces `mesh`, reusing its memory, with the ground of `rect`: each cell's flat top, the strips that join it to its
/// neighbours in directions 0 to 2, and the two corner gaps between those strips. `rect` must lie on the map and be at
/// most a chunk wide and high.
///
/// The mesh depends only on the cells of `rect`, their neighbours, and the rivers upstream. The meshes of adjacent
/// rectangles join without cracks, also across the line where a map wraps. Some vertices just outside `rect` are left
/// unused.
SteepIndexRanges triangulate(const Map& map, CellRect rect, Mesh& mesh);

}  // namespace hexmap
