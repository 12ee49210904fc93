#pragma once

#include "map/map.h"
#include "render/prop_buffers.h"
#include "render/shadow_map.h"
#include "scene/scene.h"

namespace hexmap {

/// Caches the 3D models that are attached to a map's markers, and recomputes them only when they may have changed.
class MarkerModelCache {
 public:
  /// Brings the cached models of the markers up to date with `map`, and says whether they may have changed.
  bool update(const Map& map);

  /// Returns the markers' 3D models, each with the origin that its position is relative to.
  [[nodiscard]] const std::vector<std::pair<glm::vec2, Prop>>& props() const { return props_; }
  [[nodiscard]] double ceiling() const { return ceiling_; }

 private:
  std::optional<Map> map_;
  std::vector<std::pair<glm::vec2, Prop>> props_;
  double ceiling_ = -HUGE_VAL;
};

/// Returns the 3D models, from the terrain `tiles` and from the markers in `placed`, that the camera sees.
std::vector<VisibleProp> propsInView(const Scene& scene, const MeshTilesInScene& tiles, const MarkerModelCache& placed);
/// Returns the 3D models that cast shadows into the shadow map, with their sizes in shadow map texels.
std::vector<VisibleProp> propsInSun(const Scene& scene, const MeshTilesInScene& tiles, const MarkerModelCache& placed,
                                    const ShadowMapView& sunView);

}  // namespace hexmap
