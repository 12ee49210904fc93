#pragma once

#include <span>

#include "base/progress.h"
#include "render/renderer.h"
#include "text/pixel_strip.h"

namespace hexmap {

/// A picture of any size, drawn in pieces that OpenGL can hold, each with the meshes that it needs.
class Poster {
 public:
  /// The scene's tiles are not used. `retouch` may draw on each band once it is rendered.
  explicit Poster(Scene scene, Progress progress = {}, std::function<void(PixelStrip&)> retouch = {})
      : whole_(std::move(scene)), progress_(std::move(progress)), retouch_(std::move(retouch)) {}

  /// Ask for the rows in order, from the top; each is valid until the next is asked for.
  std::span<const std::uint8_t> row(int y);

  /// All of it at once, in place of its rows.
  Sprite whole();

  /// Some of its pixels, opaque and not retouched.
  Sprite part(CellRect area, const Progress& progress);

 private:
  static constexpr int kPieceSide = 2048;

  /// Calls `take(y, bytes)` for each of its rows.
  void drawPiece(CellRect area, int channels, const std::function<void(int, std::span<const std::uint8_t>)>& take);
  void drawBand(int top);

  Scene whole_;
  Progress progress_;
  std::function<void(PixelStrip&)> retouch_;
  Renderer renderer_;
  PixelStrip band_;
};

}  // namespace hexmap
