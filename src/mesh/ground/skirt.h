#pragma once

#include "mesh/mesh.h"

namespace hexmap {

/// Appends a wall of skirt under the edge from `from` to `to`, which runs clockwise around the map.
void addSkirtWall(const Vertex& from, const Vertex& to, Mesh& mesh);

/// Appends the walls under the part of the map's rim that lies in `rect`, from `mesh.origin`.
void addSkirt(const Map& map, CellRect rect, Mesh& mesh);

/// Walls under all of the outline of the ground of `region`, cuts through the map included, as far as the cells of
/// `piece` own it. `piece` must lie in `region` and in one chunk.
Mesh wallsAround(const Map& map, CellRect region, CellRect piece);

}  // namespace hexmap
