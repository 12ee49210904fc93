#pragma once

#include "mesh/landscape/patch.h"
#include "mesh/mesh.h"
#include "mesh/props/props.h"

namespace hexmap {

// Masonry means the decks, arches and piers of bridges, and the buildings that fill a whole cell. Its meshes are built
// to measure instead of from models, with heights in levels.

/// Masonry takes as many meshes as 16-bit indices call for. On a wall that has windows, the fourth byte of a vertex
/// goes from 0 to `kWindowedEnd` along the wall.
using MasonryMeshes = std::vector<Mesh>;
inline constexpr std::uint8_t kWindowedEnd = 200;

/// A structure's roof lies this far under the top of its parapet, in levels.
inline constexpr float kRoofDrop = 0.14F;
/// Piers and walls go this far into the ground, in levels, so that no gap shows under them.
inline constexpr float kFoundationDepth = 0.2F;

void addDecks(const SceneryPatch& patch, MasonryMeshes& masonry, Props& props);
void addStructures(const SceneryPatch& patch, MasonryMeshes& masonry, Props& props);

/// Returns a mesh that has room for all the masonry of one more cell.
inline Mesh& roomIn(MasonryMeshes& masonry, const SceneryPatch& patch) {
  if (masonry.empty() || masonry.back().vertices.size() > kNearlyFullMesh) masonry.push_back({patch.origin()});
  return masonry.back();
}

}  // namespace hexmap
