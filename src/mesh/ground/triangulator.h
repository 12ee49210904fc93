#pragma once

#include "mesh/mesh.h"

namespace hexmap {

/// Where the indices of each bridge and corner that spans more than one level begin and end.
using SteepParts = std::vector<std::pair<std::size_t, std::size_t>>;

/// Replaces `mesh`, reusing its memory, with the ground of `rect`: each cell's top, its bridges in directions 0 to 2,
/// and the two corners between those. `rect` must lie on the map and be at most a chunk wide and high.
///
/// The result depends only on the cells of `rect`, their neighbours, and the rivers upstream. The meshes of rectangles
/// that tile the map weld into one sheet, or one for each island, and on a map that wraps into those of the next lap.
/// Some vertices just outside `rect` are left unused.
SteepParts triangulate(const Map& map, CellRect rect, Mesh& mesh);

}  // namespace hexmap
