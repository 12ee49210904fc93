#pragma once

#include "mesh/landscape/patch.h"
#include "mesh/mesh.h"
#include "mesh/props/props.h"

namespace hexmap {

// What is built to measure, in levels: decks with their arches and piers, and structures.

/// As many meshes as 16-bit indices call for. On a wall that has windows, the fourth byte of a vertex goes from 0 to
/// `kWindowedEnd` along it.
using Works = std::vector<Mesh>;
inline constexpr std::uint8_t kWindowedEnd = 200;

/// A structure's roof lies this far under the top of its parapet, in levels.
inline constexpr float kRoofDrop = 0.14F;

void addDecks(const Patch& patch, Works& works, Props& props);
void addStructures(const Patch& patch, Works& works, Props& props);

/// One with room for all of a cell.
inline Mesh& roomIn(Works& works, const Patch& patch) {
  constexpr std::size_t kFull = 60'000;
  if (works.empty() || works.back().vertices.size() > kFull) works.push_back({patch.origin()});
  return works.back();
}

}  // namespace hexmap
