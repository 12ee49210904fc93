#pragma once

#include "base/progress.h"
#include "exchange/models/engines.h"
#include "exchange/models/gltf_primitive.h"
#include "exchange/models/gltf_resources.h"
#include "map/colour.h"
#include "mesh/props/props.h"
#include "theme/theme.h"

namespace hexmap {

using PlacedProps = std::vector<std::pair<glm::vec2, Prop>>;

/// Adds the props of a map to a glTF file, as copies of shared meshes.
class GltfPropWriter {
 public:
  /// All three arguments must outlive this object.
  GltfPropWriter(const Map& map, const EngineProfile& engine, GltfResources& resources)
      : map_(map), engine_(engine), resources_(resources) {}

  /// Adds a node for each prop, or with instancing for all copies of a model in a block, and returns the nodes'
  /// indices. Call it after all other geometry is added.
  std::vector<int> addNodes(const PlacedProps& props, GltfArray& nodes, const Progress& progress);
  /// Returns the models' geometries, in the order in which the binary buffer holds them.
  [[nodiscard]] const std::vector<GltfPrimitive>& geometries() const { return geometries_; }

 private:
  int meshOf(ModelId id, Colour tint);
  std::vector<int> addInstances(const PlacedProps& props, GltfArray& nodes, const Progress& progress);

  const Map& map_;
  const EngineProfile& engine_;
  GltfResources& resources_;
  std::vector<GltfPrimitive> geometries_;
  std::map<ModelId, std::vector<std::pair<Json, GltfPrimitive::GeometrySummary>>> ofModels_;
  std::map<std::pair<ModelId, VertexColour>, int> meshes_;
};

}  // namespace hexmap
