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
  /// Binds the framebuffer for drawing, and reallocates it if its size or its multisampling count has changed.
  void begin(glm::ivec2 pixels, int samples);

  /// Ends drawing into the framebuffer, and resolves its multisampling.
  void end() const;

  /// Starts a post-processing pass, after `end` has been called. It binds a copy of the rendered image as the current
  /// texture, and the next draw call overwrites the original.
  void beginRetouching();

  /// Clears the window and copies the rendered image into it, with the image's lower left corner at `corner`.
  void copyToWindow(glm::ivec2 corner) const;
  /// Fills the window with the background colour of the editor's panels.
  static void clearWindow();

  /// Returns the rendered image as RGB or RGBA bytes, from the bottom row up. Alpha is not premultiplied.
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
