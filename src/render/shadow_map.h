#pragma once

#include "render/gl_object.h"
#include "scene/scene.h"

namespace hexmap {

/// The part of the world that the shadow map covers, as the sun sees it.
struct SunView {
  glm::dmat4 worldToClip{1};
  double texel = 0;  ///< In radii.

  [[nodiscard]] bool touches(const Box& box) const;
  bool operator==(const SunView&) const = default;
};

/// Covers the whole map, or what is around the focus. It moves and grows in steps, so that shadows hold still while
/// the camera moves and need not be drawn for every frame.
SunView fitSunView(const Scene& scene);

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
