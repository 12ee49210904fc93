#include "offscreen/poster.h"

#include "scene/tile_selection.h"

namespace hexmap {

std::span<const std::uint8_t> Poster::row(int y) {
  if (y >= band_.end) drawBand(y);
  report(progress_, y, whole_.view.pixels.y);
  return {band_.at(0, y), static_cast<std::size_t>(band_.channels) * band_.width};
}

Sprite Poster::whole() {
  Sprite sprite(whole_.view.pixels);
  forEachIn(sprite.bounds(), [&](Offset at) {
    if (at.row >= band_.end) drawBand(at.row);
    const std::uint8_t* pixel = band_.at(at.col, at.row);
    sprite.pixels[(at.row * sprite.size.x) + at.col] = {{pixel[0], pixel[1], pixel[2]},
                                                        band_.channels == 4 ? pixel[3] : std::uint8_t{255}};
  });
  return sprite;
}

void Poster::drawBand(int top) {
  constexpr int kPieceSide = 2048;
  constexpr int kMostBandPixels = 32 << 20;
  const glm::ivec2 whole = whole_.view.pixels;
  const int rows = std::min({whole.y - top, kPieceSide, std::max(1, kMostBandPixels / whole.x)});
  band_ = {whole.x, top, top + rows, whole_.transparent ? 4 : 3};
  band_.bytes.resize(static_cast<std::size_t>(band_.channels) * rows * whole.x);
  for (int left = 0; left < whole.x; left += kPieceSide) {
    report(progress_, top, whole.y);
    Scene piece = whole_;
    // The blur reads this far into the next piece.
    const auto margin = static_cast<int>(std::ceil(blurPixels(whole_)));
    const glm::ivec2 size(std::min(kPieceSide, whole.x - left), rows);
    const glm::ivec2 before = glm::min(glm::ivec2(left, top), margin);
    const glm::ivec2 drawn = glm::min(size + margin, whole - glm::ivec2(left, top)) + before;
    piece.view = cropped(whole_.view, glm::ivec2(left, top) - before, drawn);
    const std::vector<Tile> tiles = selectTiles(piece.map, piece.view, piece.quality);
    piece.tiles = buildTiles(piece.map, tiles);
    piece.horizon = horizonOf(piece.map, piece.view, piece.quality, tiles);
    renderer_.draw(piece);
    const std::vector<std::uint8_t> pixels = renderer_.target().readPixels(band_.channels);
    for (int y = 0; y < rows; ++y) {
      const std::size_t first = (static_cast<std::size_t>(drawn.y - 1 - before.y - y) * drawn.x) + before.x;
      std::copy_n(&pixels[first * band_.channels], size.x * band_.channels, band_.at(left, top + y));
    }
  }
  if (retouch_) retouch_(band_);
}

}  // namespace hexmap
