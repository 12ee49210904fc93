#pragma once

#include "mesh/mesh.h"

namespace hexmap {

/// The range of a mesh's indices for each piece of ground that spans more than one level.
using SteepIndexRanges = std::vector<std::pair<std::size_t, std::size_t>>;

/// Replaces `mesh`, reusing its memory, with the ground of `rect`: each cell's top, the connectors to its neighbours in
/// directions 0 to 2, and the two corner pieces between those. `rect` must lie on the map and be at most a chunk wide
/// and high.
///
/// The result depends only on the cells of `rect`, their neighbours, and the rivers upstream. The meshes of rectangles
/// that tile the map weld into one sheet, or one for each island, and on a map that wraps into those of the next lap.
/// Some vertices just outside `rect` are left unused.
SteepIndexRanges triangulate(const Map& map, CellRect rect, Mesh& mesh);

}  // namespace hexmap
