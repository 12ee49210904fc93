#pragma once

#include "mesh/landscape/patch.h"
#include "mesh/mesh.h"
#include "mesh/props/props.h"

namespace hexmap {

// Masonry means the decks, arches and piers of bridges, and the buildings that fill a whole cell. Its meshes are
// generated to fit instead of copied from models, with heights in elevation levels.

/// The meshes of bridges and whole-cell buildings, split so that each fits 16-bit indices. On a wall with windows, a
/// vertex's alpha byte goes from 0 to `kWindowedEnd` along the wall.
using BridgeAndBuildingMeshes = std::vector<Mesh>;
inline constexpr std::uint8_t kWindowedEnd = 200;

/// The roof of a whole-cell building lies this many elevation levels under the top of its parapet.
inline constexpr float kRoofDrop = 0.14F;
/// Piers and walls go this many elevation levels into the ground, so that no gap shows under them.
inline constexpr float kFoundationDepth = 0.2F;

void addDecks(const SceneryMesherArea& patch, BridgeAndBuildingMeshes& masonry, Props& props);
void addStructures(const SceneryMesherArea& patch, BridgeAndBuildingMeshes& masonry, Props& props);

/// Returns a mesh that has room for one more cell's bridge or building, and starts a new mesh if the last is full.
inline Mesh& roomIn(BridgeAndBuildingMeshes& masonry, const SceneryMesherArea& patch) {
  if (masonry.empty() || masonry.back().vertices.size() > kNearlyFullMesh) masonry.push_back({patch.origin()});
  return masonry.back();
}

}  // namespace hexmap
