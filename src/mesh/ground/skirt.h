#pragma once

#include "mesh/mesh.h"

namespace hexmap {

/// The skirt is the wall of soil around the map. This appends the part of it under the edge from `from` to `to`, which
/// runs clockwise around the map.
void addSkirtWall(const Vertex& from, const Vertex& to, Mesh& mesh);

/// Appends the skirt under the part of the map's rim that lies in `rect`, measured from `mesh.origin`.
void addSkirt(const Map& map, CellRect rect, Mesh& mesh);

}  // namespace hexmap
