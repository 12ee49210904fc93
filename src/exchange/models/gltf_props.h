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

/// Adds a map's props, such as trees and houses, to a glTF file as copies of shared meshes.
class GltfPropWriter {
 public:
  /// `map`, `engine` and `resources` must outlive this object.
  GltfPropWriter(const Map& map, const EngineProfile& engine, GltfResources& resources)
      : map_(map), engine_(engine), resources_(resources) {}

  /// Adds a glTF node for each prop, and returns the nodes' indices. With GPU instancing, one node holds all copies of
  /// a model in a block of cells. Call this after all other geometry is added.
  std::vector<int> addNodes(const PlacedProps& props, GltfArray& nodes, const Progress& progress);
  /// Returns the geometry of the props' models, in its order in the glTF binary buffer.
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
