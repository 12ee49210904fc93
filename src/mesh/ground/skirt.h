#pragma once

#include "mesh/mesh.h"

namespace hexmap {

/// Appends one quad of the skirt, which is the wall of soil around the map. The quad hangs under the line from `from`
/// to `to`, which runs clockwise around the map.
void addSkirtWall(const Vertex& from, const Vertex& to, Mesh& mesh);

/// Appends the skirt (the wall of soil around the map) for the cells in `rect`, relative to `mesh.origin`.
void addSkirt(const Map& map, CellRect rect, Mesh& mesh);

}  // namespace hexmap
