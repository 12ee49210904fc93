#pragma once

#include "exchange/models/engines.h"
#include "exchange/models/gltf_primitive.h"
#include "exchange/models/gltf_props.h"
#include "map/cell_rect.h"
#include "mesh/parts.h"

namespace hexmap {

/// The geometry and the props that one square block of cells adds to a glTF file.
struct GltfBlockOfCells {
  std::vector<std::pair<ExportMeshKind, GltfPrimitive>> primitives;
  PlacedProps props;  ///< The props, such as trees, that are exported as copies of shared meshes.
  /// The origin of quantised vertex positions, with x and z in the mesher's lattice units and y in elevation levels.
  glm::dvec3 corner{};
};

/// Returns the step size of quantised vertex positions, with x and z in the mesher's lattice units and y in elevation
/// levels. The steps are powers of two, so vertices that neighbouring meshes share stay exactly equal.
glm::dvec3 quantumOf(const Map& map);

GltfBlockOfCells blockOf(const Map& map, CellRect cells, const ExportMeshKinds& parts, const EngineProfile& engine);

}  // namespace hexmap
