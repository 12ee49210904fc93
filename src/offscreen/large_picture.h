#pragma once

#include <span>

#include "base/progress.h"
#include "render/renderer.h"
#include "text/pixel_strip.h"

namespace hexmap {

/// Renders a picture of any size, in pieces that OpenGL can hold. It builds only the meshes that each piece needs.
class LargePictureRenderer {
 public:
  /// Any meshes in `scene.tiles` are ignored, since this renderer builds its own. `retouch` may draw on each horizontal
  /// strip of the picture once that strip is rendered.
  explicit LargePictureRenderer(Scene scene, Progress progress = {}, std::function<void(PixelStrip&)> retouch = {})
      : whole_(std::move(scene)), progress_(std::move(progress)), retouch_(std::move(retouch)) {}

  /// Returns one row of the rendered picture's pixels, valid until the next call. Rows must be requested from top to
  /// bottom.
  std::span<const std::uint8_t> row(int y);

  /// Renders the whole picture at once. Do not call both this function and `row` on one object.
  RgbaImage whole();

  /// Renders a rectangle of the picture, opaque and without calling the `retouch` callback.
  RgbaImage part(CellRect area, const Progress& progress);

 private:
  static constexpr int kPieceSide = 2048;

  /// Renders one rectangle of the picture, and calls `take(y, bytes)` for each of its rows of pixels.
  void drawPiece(CellRect area, int channels, const std::function<void(int, std::span<const std::uint8_t>)>& take);
  void drawBand(int top);

  Scene whole_;
  Progress progress_;
  std::function<void(PixelStrip&)> retouch_;
  Renderer renderer_;
  PixelStrip band_;
};

}  // namespace hexmap
