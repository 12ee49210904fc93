#pragma once

#include <span>

#include "render/renderer.h"

namespace hexmap {

/// A picture of any size, drawn in pieces that OpenGL can hold, each with the meshes that it needs.
class Poster {
 public:
  /// The scene's tiles are not used.
  explicit Poster(Scene scene) : whole_(std::move(scene)) {}

  /// Three bytes a pixel. Ask for the rows in order, from the top; each is valid until the next is asked for.
  std::span<const std::uint8_t> row(int y);

 private:
  void drawBand(int top);

  Scene whole_;
  Renderer renderer_;
  int bandTop_ = 0;
  int bandEnd_ = 0;
  std::vector<std::uint8_t> band_;
};

}  // namespace hexmap
