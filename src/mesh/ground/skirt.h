#pragma once

#include "mesh/mesh.h"

namespace hexmap {

/// Appends a wall of skirt under the edge from `from` to `to`, which runs clockwise around the map.
void addSkirtWall(const Vertex& from, const Vertex& to, Mesh& mesh);

/// Appends the walls under the part of the map's rim that lies in `rect`, from `mesh.origin`.
void addSkirt(const Map& map, CellRect rect, Mesh& mesh);

}  // namespace hexmap
