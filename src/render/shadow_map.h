#pragma once

#include "render/gl_object.h"
#include "scene/scene.h"

namespace hexmap {

/// How soft the edge of the board's shadow is, in radii.
inline constexpr double kTablePenumbra = 0.7;

/// The part of the world that the shadow map covers, as the sun sees it.
struct SunView {
  glm::dmat4 worldToClip{1};
  double texel = 0;  ///< In radii.

  [[nodiscard]] bool touches(const Box& box) const;
  bool operator==(const SunView&) const = default;
};

/// Covers the whole map, or what is around the focus. It moves and grows in steps, so that shadows hold still while
/// the camera moves and need not be drawn for every frame.
/// `ceiling` is a height that the models of markers do not pass.
SunView fitSunView(const Scene& scene, double ceiling);

/// The part of the table that the board may shade.
Box tableUnder(const Map& map);

class ShadowMap {
 public:
  /// Binds it for drawing, and clears it.
  void begin(int pixels);
  [[nodiscard]] GLuint texture() const { return depth_.name(); }

 private:
  int pixels_ = 0;
  GlTexture depth_;
  GlFramebuffer frame_;
};

}  // namespace hexmap
