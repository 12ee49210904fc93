#pragma once

#include "map/map.h"
#include "render/prop_buffers.h"
#include "render/shadow_map.h"
#include "scene/scene.h"

namespace hexmap {

/// The models of a map's markers, worked out again only when they may have changed.
class PlacedModels {
 public:
  /// Returns whether they have.
  bool update(const Map& map);

  /// Each with the origin that its position is from.
  [[nodiscard]] const std::vector<std::pair<glm::vec2, Prop>>& props() const { return props_; }
  [[nodiscard]] double ceiling() const { return ceiling_; }

 private:
  std::optional<Map> map_;
  std::vector<std::pair<glm::vec2, Prop>> props_;
  double ceiling_ = -HUGE_VAL;
};

/// Those of `tiles` and of `placed` that are in the picture.
std::vector<SeenProp> propsInView(const Scene& scene, const PlacedTiles& tiles, const PlacedModels& placed);
/// Those that the sun's view holds, as large as they are in the shadow map.
std::vector<SeenProp> propsInSun(const Scene& scene, const PlacedTiles& tiles, const PlacedModels& placed,
                                 const SunView& sunView);

}  // namespace hexmap
