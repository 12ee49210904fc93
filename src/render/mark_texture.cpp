#include "render/mark_texture.h"

namespace hexmap {
namespace {

/// Empty texels around the map.
constexpr Offset kBorder{1, 2};
using Texel = std::array<std::uint16_t, 4>;

constexpr std::array kChannels{&Overlays::cursor, &Overlays::selection, &Overlays::reached, &Overlays::blocked};

void clear(CellRect chunks) {
  const int width = chunks.width() + (2 * kBorder.col);
  const int height = (chunks.height() * kChunkSide) + (2 * kBorder.row);
  const std::vector<Texel> empty(static_cast<std::size_t>(width) * height);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA16UI, width, height, 0, GL_RGBA_INTEGER, GL_UNSIGNED_SHORT, empty.data());
}

void upload(CellRect chunks, std::span<const Texel> texels) {
  glTexSubImage2D(GL_TEXTURE_2D, 0, kBorder.col + chunks.begin.col, kBorder.row + (chunks.begin.row * kChunkSide),
                  chunks.width(), chunks.height() * kChunkSide, GL_RGBA_INTEGER, GL_UNSIGNED_SHORT, texels.data());
}

CellRect changedChunks(const Shared<CellSet>& before, const Shared<CellSet>& after) {
  CellRect rect;
  if (before.sameAs(after)) return rect;
  for (const CellSet* set : {&*before, &*after}) {
    for (const auto& [chunk, mask] : set->chunks()) rect = around(rect, rectOf(chunk));
  }
  return rect;
}

void addChannel(const CellSet& set, CellRect chunks, int channel, std::vector<Texel>& texels) {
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

void MarkTexture::update(const GridShape& shape, const Overlays& overlays) {
  bindWithFilter(texture_, GL_NEAREST);
  if (const CellRect chunks = blocksOf(shape.bounds(), kChunkSide); chunks != chunks_) {
    chunks_ = chunks;
    shown_ = {};
    clear(chunks);
  }
  CellRect changed;
  for (const auto channel : kChannels)
    changed = overlap(chunks_, around(changed, changedChunks(shown_.*channel, overlays.*channel)));
  shown_ = overlays;
  if (changed.empty()) return;

  std::vector<Texel> texels(static_cast<std::size_t>(changed.area()) * kChunkSide);
  for (int i = 0; i < std::ssize(kChannels); ++i) addChannel(*(overlays.*kChannels[i]), changed, i, texels);
  upload(changed, texels);
}

void FogTexture::update(const Map& map) {
  bindWithFilter(texture_, GL_NEAREST);
  if (map.grid.extent().layers().hidden == 0) {
    shown_.reset();
    return;
  }
  if (!shown_ || shown_->grid.shape() != map.grid.shape() || shown_->palette != map.palette) {
    shown_ = Map{HexGrid(map.grid.shape())};
    clear(blocksOf(map.grid.bounds(), kChunkSide));
  }
  for (const Offset place : map.grid.unsharedChunks(shown_->grid)) {
    const Chunk& chunk = *map.grid.chunk(place);
    if (chunk.extent.layers().hidden + shown_->grid.chunk(place)->extent.layers().hidden == 0) continue;
    std::array<Texel, kChunkSide> texels{};
    forEachIn(map.grid.chunkBounds(place), [&](Offset at) {
      const HexCell& cell = chunk.cells[slotOf(at)];
      const auto bit = static_cast<std::uint16_t>(cell.hidden << (at.col % kChunkSide));
      texels[at.row % kChunkSide][isFog(map, cell) ? 1 : 0] |= bit;
    });
    upload(rectOf(place), texels);
  }
  shown_ = map;
}

}  // namespace hexmap
