#pragma once

#include <span>

#include "base/progress.h"
#include "render/renderer.h"
#include "text/pixel_strip.h"

namespace hexmap {

/// Renders a picture of any size, in pieces that OpenGL can hold. It builds only the meshes that each piece needs.
class LargePictureRenderer {
 public:
  /// The scene's own tiles are ignored. `retouch` may draw on each band of rows once that is rendered.
  explicit LargePictureRenderer(Scene scene, Progress progress = {}, std::function<void(PixelStrip&)> retouch = {})
      : whole_(std::move(scene)), progress_(std::move(progress)), retouch_(std::move(retouch)) {}

  /// Returns a row of pixels, which is valid until the next call. Rows must be asked for in order, from the top.
  std::span<const std::uint8_t> row(int y);

  /// Returns the whole picture at once. Use either this function or `row`.
  Sprite whole();

  /// Returns a rectangle of the picture, opaque and without `retouch`.
  Sprite part(CellRect area, const Progress& progress);

 private:
  static constexpr int kPieceSide = 2048;

  /// Renders one piece, and calls `take(y, bytes)` for each of its rows.
  void drawPiece(CellRect area, int channels, const std::function<void(int, std::span<const std::uint8_t>)>& take);
  void drawBand(int top);

  Scene whole_;
  Progress progress_;
  std::function<void(PixelStrip&)> retouch_;
  Renderer renderer_;
  PixelStrip band_;
};

}  // namespace hexmap
