#pragma once

#include "exchange/models/engines.h"
#include "exchange/models/gltf_primitive.h"
#include "exchange/models/gltf_props.h"
#include "map/cell_rect.h"
#include "mesh/parts.h"

namespace hexmap {

/// The geometry and the props that one square block of cells adds to a glTF file.
struct GltfBlock {
  std::vector<std::pair<Part, GltfPrimitive>> primitives;
  PlacedProps props;    ///< The props that are not merged into the primitives.
  glm::dvec3 corner{};  ///< The origin of the block's quantised positions, in the mesher's lattice units and levels.
};

/// Returns the size of one step of a quantised position, in lattice units and levels. The steps are powers of two, so
/// points that two blocks share stay exactly equal.
glm::dvec3 quantumOf(const Map& map);

GltfBlock blockOf(const Map& map, CellRect cells, const Parts& parts, const EngineProfile& engine);

}  // namespace hexmap
