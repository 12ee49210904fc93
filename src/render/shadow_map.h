#pragma once

#include "render/gl_object.h"
#include "scene/scene.h"

namespace hexmap {

/// The width of the soft edge of the shadow that the map casts on the plane under it, in hex radii.
inline constexpr double kTablePenumbra = 0.7;

/// The part of the world that the shadow map covers, as the sun sees it.
struct ShadowMapView {
  glm::dmat4 worldToClip{1};
  double texel = 0;  ///< The width in the world of one texel of the shadow map, in hex radii.

  [[nodiscard]] bool touches(const Box& box) const;
  bool operator==(const ShadowMapView&) const = default;
};

/// Fits the shadow map to the whole hex map, or to the surroundings of the point that the camera looks at. It moves and
/// grows in steps, so that shadows hold still while the camera moves and need not be redrawn in every frame. `ceiling`
/// is a height that no marker's 3D model exceeds.
ShadowMapView fitSunView(const Scene& scene, double ceiling);

/// Returns the part of the plane under the map on which the map may cast its shadow.
Box tableUnder(const Map& map);

class ShadowMap {
 public:
  /// Binds the shadow map for drawing, and clears it.
  void begin(int pixels);
  [[nodiscard]] GLuint texture() const { return depth_.name(); }

 private:
  int pixels_ = 0;
  GlTexture depth_;
  GlFramebuffer frame_;
};

}  // namespace hexmap
