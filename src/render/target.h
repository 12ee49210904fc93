#pragma once

#include <cstdint>
#include <vector>

#include <glm/glm.hpp>
#include <glm/vec2.hpp>

#include "render/gl_object.h"

namespace hexmap {

/// A picture to draw into, off screen, with depth and optional multisampling.
class Target {
 public:
  /// Binds it for drawing, with new storage if the size or the samples have changed.
  void begin(glm::ivec2 pixels, int samples);

  /// Resolves what was drawn.
  void end() const;

  /// After `end`: makes a copy of the picture the bound texture, and has the next drawing replace the picture.
  void beginRetouching();

  /// Clears the window and copies the picture into it, with its lower left corner at `corner`.
  void copyToWindow(glm::ivec2 corner) const;
  /// Fills the window with the colour of the panels.
  static void clearWindow();

  /// From the bottom row up. A fourth channel is the opacity, by which the others are not multiplied.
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
