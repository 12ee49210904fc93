#include "render/poster.h"

#include "mesh/tile_selection.h"

namespace hexmap {

std::span<const std::uint8_t> Poster::row(int y) {
  if (y >= bandEnd_) drawBand(y);
  const std::size_t length = std::size_t{3} * whole_.view.pixels.x;
  return std::span(band_).subspan(length * (y - bandTop_), length);
}

void Poster::drawBand(int top) {
  constexpr int kPieceSide = 2048;
  const glm::ivec2 whole = whole_.view.pixels;
  bandTop_ = top;
  bandEnd_ = std::min(whole.y, top + kPieceSide);
  const std::size_t rows = bandEnd_ - top;
  band_.resize(3 * rows * whole.x);
  for (int left = 0; left < whole.x; left += kPieceSide) {
    Scene piece = whole_;
    piece.view = cropped(whole_.view, {left, top}, {std::min(kPieceSide, whole.x - left), rows});
    piece.tiles = buildTiles(piece.map, selectTiles(piece.map, piece.view, piece.quality));
    renderer_.draw(piece);
    const std::vector<std::uint8_t> pixels = renderer_.target().readPixels();
    const std::size_t length = pixels.size() / rows;
    for (std::size_t y = 0; y < rows; ++y)
      std::copy_n(&pixels[(rows - 1 - y) * length], length, &band_[3 * ((y * whole.x) + left)]);
  }
}

}  // namespace hexmap
