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

/// The props of a glTF file, as copies of meshes that they share.
class GltfProps {
 public:
  /// They must outlive it.
  GltfProps(const Map& map, const Engine& engine, GltfResources& resources)
      : map_(map), engine_(engine), resources_(resources) {}

  /// After all other geometry. Adds a node for each, or for all copies of a model in a part of the map, and returns
  /// those.
  std::vector<int> addNodes(const PlacedProps& props, GltfArray& nodes, const Progress& progress);
  /// In the order of the buffer.
  [[nodiscard]] const std::vector<GltfPrimitive>& geometries() const { return geometries_; }

 private:
  int meshOf(ModelId id, Colour tint);
  std::vector<int> addInstances(const PlacedProps& props, GltfArray& nodes, const Progress& progress);

  const Map& map_;
  const Engine& engine_;
  GltfResources& resources_;
  std::vector<GltfPrimitive> geometries_;
  std::map<ModelId, std::vector<std::pair<Json, GltfPrimitive::Summary>>> ofModels_;
  std::map<std::pair<ModelId, VertexColour>, int> meshes_;
};

}  // namespace hexmap
