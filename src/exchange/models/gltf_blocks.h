#pragma once

#include "exchange/models/engines.h"
#include "exchange/models/gltf_primitive.h"
#include "exchange/models/gltf_props.h"
#include "map/cell_rect.h"
#include "mesh/parts.h"

namespace hexmap {

/// What one block of cells adds to a glTF file.
struct GltfBlock {
  std::vector<std::pair<Part, GltfPrimitive>> primitives;
  PlacedProps props;    ///< Those that are not merged.
  glm::dvec3 corner{};  ///< What quantised positions count from, in the units of vertices.
};

/// From quantised positions to the units of vertices. Powers of two, and corners that are whole, keep the points that
/// two blocks share exactly equal.
glm::dvec3 quantumOf(const Map& map);

GltfBlock blockOf(const Map& map, CellRect cells, const Parts& parts, const Engine& engine);

}  // namespace hexmap
