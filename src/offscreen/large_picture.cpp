#include "offscreen/large_picture.h"

#include <cstring>

#include "scene/tile_selection.h"

namespace hexmap {

std::span<const std::uint8_t> LargePictureRenderer::row(int y) {
  if (y >= band_.end) drawBand(y);
  report(progress_, y, whole_.view.pixels.y);
  return {band_.at(0, y), static_cast<std::size_t>(band_.channels) * band_.width};
}

RgbaImage LargePictureRenderer::whole() {
  RgbaImage sprite(whole_.view.pixels);
  forEachIn(sprite.bounds(), [&](Offset at) {
    if (at.row >= band_.end) drawBand(at.row);
    const std::uint8_t* pixel = band_.at(at.col, at.row);
    sprite.pixels[(at.row * sprite.size.x) + at.col] = {{pixel[0], pixel[1], pixel[2]},
                                                        band_.channels == 4 ? pixel[3] : std::uint8_t{255}};
  });
  return sprite;
}

RgbaImage LargePictureRenderer::part(CellRect area, const Progress& progress) {
  RgbaImage sprite({area.width(), area.height()});
  const std::vector<CellRect> pieces = piecesOf(sprite.bounds(), kPieceSide);
  for (const CellRect& piece : pieces) {
    report(progress, &piece - pieces.data(), pieces.size());
    const Offset first{area.begin.col + piece.begin.col, area.begin.row + piece.begin.row};
    drawPiece(
        {first, {first.col + piece.width(), first.row + piece.height()}}, sizeof(OverlayColour),
        [&](int y, std::span<const std::uint8_t> bytes) {
          std::memcpy(
              static_cast<void*>(
                  &sprite.pixels[(static_cast<std::size_t>(y - area.begin.row) * sprite.size.x) + piece.begin.col]),
              bytes.data(), bytes.size());
        });
  }
  return sprite;
}

void LargePictureRenderer::drawPiece(CellRect area, int channels,
                                     const std::function<void(int, std::span<const std::uint8_t>)>& take) {
  Scene piece = whole_;
  // Each piece of a large picture is rendered with a margin, because the lens blur samples pixels beyond the piece.
  const auto margin = static_cast<int>(std::ceil(blurPixels(whole_)));
  const CellRect drawn = overlap(grown(area, margin), {{}, {whole_.view.pixels.x, whole_.view.pixels.y}});
  piece.view = cropped(whole_.view, {drawn.begin.col, drawn.begin.row}, {drawn.width(), drawn.height()});
  const std::vector<LodTile> tiles = selectTiles(piece.map, piece.view, piece.quality);
  piece.tiles = buildTiles(piece.map, tiles);
  piece.horizon = horizonOf(piece.map, piece.view, piece.quality, tiles);
  renderer_.draw(piece);
  const std::vector<std::uint8_t> pixels = renderer_.target().readPixels(channels);
  for (int y = area.begin.row; y < area.end.row; ++y) {
    const std::size_t first =
        (static_cast<std::size_t>(drawn.end.row - 1 - y) * drawn.width()) + area.begin.col - drawn.begin.col;
    take(y, std::span(pixels).subspan(first * channels, static_cast<std::size_t>(area.width()) * channels));
  }
}

void LargePictureRenderer::drawBand(int top) {
  constexpr int kMostBandPixels = 32 << 20;
  const glm::ivec2 whole = whole_.view.pixels;
  const int rows = std::min({whole.y - top, kPieceSide, std::max(1, kMostBandPixels / whole.x)});
  band_ = {whole.x, top, top + rows, whole_.transparent ? 4 : 3};
  band_.bytes.resize(static_cast<std::size_t>(band_.channels) * rows * whole.x);
  for (int left = 0; left < whole.x; left += kPieceSide) {
    report(progress_, top, whole.y);
    drawPiece({{left, top}, {std::min(left + kPieceSide, whole.x), top + rows}}, band_.channels,
              [&](int y, std::span<const std::uint8_t> bytes) { std::ranges::copy(bytes, band_.at(left, y)); });
  }
  if (retouch_) retouch_(band_);
}

}  // namespace hexmap
