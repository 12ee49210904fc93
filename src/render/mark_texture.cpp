#include "render/mark_texture.h"

namespace hexmap {
namespace {

/// The textures of highlighted and fogged cells have a border of this many empty texels around the map.
constexpr Offset kBorder{1, kChunkSide};
/// In the textures of highlighted and fogged cells, a tall map is cut into bands of this many rows. The bands lie side
/// by side, so that the textures stay within any driver's size limit.
constexpr int kBandRows = 1024;
using CellMaskTexel = std::array<std::uint16_t, 4>;

constexpr std::array kChannels{&GroundOverlays::cursor, &GroundOverlays::selection, &GroundOverlays::reached,
                               &GroundOverlays::blocked};

void clear(const GridShape& shape) {
  const int rows = (blocksOf(shape.bounds(), kChunkSide).height() * kChunkSide) + (2 * kBorder.row);
  const int width = CellHighlightTexture::strideFor(shape) * ((rows + kBandRows - 1) / kBandRows);
  const int height = std::min(rows, kBandRows);
  const std::vector<CellMaskTexel> empty(static_cast<std::size_t>(width) * height);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16UI, width, height, 0, GL_RGBA_INTEGER, GL_UNSIGNED_SHORT, empty.data());
}

void upload(const GridShape& shape, CellRect chunks, std::span<const CellMaskTexel> texels) {
  const int end = kBorder.row + (chunks.end.row * kChunkSide);
  for (int row = kBorder.row + (chunks.begin.row * kChunkSide), count = 0; row < end; row += count) {
    count = std::min(end - row, kBandRows - (row % kBandRows));
    glTexSubImage2D(GL_TEXTURE_2D, 0,
                    kBorder.col + chunks.begin.col + (row / kBandRows * CellHighlightTexture::strideFor(shape)),
                    row % kBandRows, chunks.width(), count, GL_RGBA_INTEGER, GL_UNSIGNED_SHORT, texels.data());
    texels = texels.subspan(static_cast<std::size_t>(count) * chunks.width());
  }
}

CellRect changedChunks(const Shared<CellSet>& before, const Shared<CellSet>& after) {
  CellRect rect;
  if (before.sameAs(after)) return rect;
  for (const CellSet* set : {&*before, &*after}) {
    for (const auto& [chunk, mask] : set->chunks()) rect = around(rect, rectOf(chunk));
  }
  return rect;
}

void addChannel(const CellSet& set, CellRect chunks, int channel, std::vector<CellMaskTexel>& texels) {
  for (int col = chunks.begin.col; col < chunks.end.col; ++col) {
    const auto end = set.chunks().lower_bound({col, chunks.end.row});
    for (auto entry = set.chunks().lower_bound({col, chunks.begin.row}); entry != end; ++entry) {
      const int top = (entry->first.row - chunks.begin.row) * kChunkSide;
      for (int row = 0; row < kChunkSide; ++row)
        texels[((top + row) * chunks.width()) + col - chunks.begin.col][channel] = entry->second[row];
    }
  }
}

}  // namespace

int CellHighlightTexture::strideFor(const GridShape& shape) {
  return blocksOf(shape.bounds(), kChunkSide).width() + (2 * kBorder.col);
}

void CellHighlightTexture::update(const GridShape& shape, const GroundOverlays& overlays) {
  bindWithFilter(texture_, GL_NEAREST);
  if (const CellRect chunks = blocksOf(shape.bounds(), kChunkSide); chunks != chunks_) {
    chunks_ = chunks;
    shown_ = {};
    clear(shape);
  }
  CellRect changed;
  for (const auto channel : kChannels)
    changed = overlap(chunks_, around(changed, changedChunks(shown_.*channel, overlays.*channel)));
  shown_ = overlays;
  if (changed.empty()) return;

  std::vector<CellMaskTexel> texels(static_cast<std::size_t>(changed.area()) * kChunkSide);
  for (int i = 0; i < std::ssize(kChannels); ++i) addChannel(*(overlays.*kChannels[i]), changed, i, texels);
  upload(shape, changed, texels);
}

void FogTexture::update(const Map& map) {
  bindWithFilter(texture_, GL_NEAREST);
  if (!map.fog.any()) {
    shown_.reset();
    return;
  }
  const GridShape& shape = map.grid.shape();
  if (!shown_ || shown_->grid.shape() != shape || shown_->palette != map.palette) {
    shown_ = Map{map.grid};
    clear(shape);
  }
  std::vector<Offset> changed = unsharedChunks(map.fog, shown_->fog, shape);
  if (std::ranges::any_of(*map.palette, &PaletteEntry::standsForFog))
    std::ranges::copy(map.grid.unsharedChunks(shown_->grid), std::back_inserter(changed));
  for (const Offset place : changed) {
    std::array<CellMaskTexel, kChunkSide> texels{};
    forEachIn(map.grid.chunkBounds(place), [&](Offset at) {
      if (map.fog.hides(at))
        texels[at.row % kChunkSide][isFog(map, map.grid.at(at)) ? 1 : 0] |=
            static_cast<std::uint16_t>(1 << (at.col % kChunkSide));
    });
    upload(shape, rectOf(place), texels);
  }
  shown_ = map;
}

}  // namespace hexmap
