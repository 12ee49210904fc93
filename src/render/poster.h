#pragma once

#include <span>

#include "map/progress.h"
#include "render/renderer.h"

namespace hexmap {

/// The rows of a picture from `top` up to `end`.
struct Band {
  int width = 0;
  int top = 0;
  int end = 0;
  std::vector<std::uint8_t> bytes;  ///< Three a pixel.

  std::uint8_t* at(int x, int y) { return &bytes[3 * ((static_cast<std::size_t>(y - top) * width) + x)]; }

  /// `coverage` is from 0 to 255.
  void blend(int x, int y, Colour colour, int coverage) {
    std::uint8_t* channel = at(x, y);
    for (const int value : {colour.r, colour.g, colour.b}) {
      *channel = static_cast<std::uint8_t>(((*channel * (255 - coverage)) + (value * coverage) + 127) / 255);
      ++channel;
    }
  }
};

/// A picture of any size, drawn in pieces that OpenGL can hold, each with the meshes that it needs.
class Poster {
 public:
  /// The scene's tiles are not used. `retouch` may draw on each band once it is rendered.
  explicit Poster(Scene scene, Progress progress = {}, std::function<void(Band&)> retouch = {})
      : whole_(std::move(scene)), progress_(std::move(progress)), retouch_(std::move(retouch)) {}

  /// Ask for the rows in order, from the top; each is valid until the next is asked for.
  std::span<const std::uint8_t> row(int y);

 private:
  void drawBand(int top);

  Scene whole_;
  Progress progress_;
  std::function<void(Band&)> retouch_;
  Renderer renderer_;
  Band band_;
};

}  // namespace hexmap
