#pragma once

#include "map/map.h"
#include "render/prop_buffers.h"
#include "render/shadow_map.h"
#include "scene/scene.h"

namespace hexmap {

/// Caches the models that a map's markers place, and recomputes them only when they may have changed.
class PlacedModels {
 public:
  /// Brings the models up to date with `map`, and says whether they may have changed.
  bool update(const Map& map);

  /// Returns the models, each with the origin that its position is relative to.
  [[nodiscard]] const std::vector<std::pair<glm::vec2, Prop>>& props() const { return props_; }
  [[nodiscard]] double ceiling() const { return ceiling_; }

 private:
  std::optional<Map> map_;
  std::vector<std::pair<glm::vec2, Prop>> props_;
  double ceiling_ = -HUGE_VAL;
};

/// Returns the props of `tiles` and `placed` that the camera sees.
std::vector<VisibleProp> propsInView(const Scene& scene, const PlacedTiles& tiles, const PlacedModels& placed);
/// Returns the props that the shadow map covers, with their sizes in its texels.
std::vector<VisibleProp> propsInSun(const Scene& scene, const PlacedTiles& tiles, const PlacedModels& placed,
                                    const ShadowMapView& sunView);

}  // namespace hexmap
