#pragma once

#include <cstdint>
#include <vector>

#include <glm/glm.hpp>
#include <glm/vec2.hpp>

#include "render/gl_object.h"

namespace hexmap {

/// An off-screen framebuffer to draw into, with depth and optional multisampling.
class RenderTarget {
 public:
  /// Binds the framebuffer for drawing, and reallocates it if the size or the samples have changed.
  void begin(glm::ivec2 pixels, int samples);

  /// Ends the drawing, and resolves the multisampling.
  void end() const;

  /// Starts a post-processing pass after `end`: binds a copy of the picture as the texture, and lets the next drawing
  /// replace the picture.
  void beginRetouching();

  /// Clears the window and copies the picture into it, with its lower left corner at `corner`.
  void copyToWindow(glm::ivec2 corner) const;
  /// Fills the window with the colour of the panels.
  static void clearWindow();

  /// Returns the pixels, from the bottom row up. A fourth channel is the opacity, which is not premultiplied.
  [[nodiscard]] std::vector<std::uint8_t> readPixels(int channels = 3) const;

 private:
  void copyTo(GLuint from, GLuint to, glm::ivec2 corner) const;
  [[nodiscard]] GLuint finished() const { return samples_ > 0 ? resolved_.name() : drawn_.name(); }

  glm::ivec2 pixels_{0};
  int samples_ = 0;
  GlFramebuffer drawn_;
  GlFramebuffer resolved_;
  GlRenderbuffer colour_;
  GlRenderbuffer depth_;
  GlRenderbuffer resolvedColour_;
  GlTexture copy_;
};

}  // namespace hexmap
