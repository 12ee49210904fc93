#include "render/mark_texture.h"

namespace hexmap {
namespace {

/// Empty texels around the map.
constexpr Offset kBorder{1, 2};
using Texel = std::array<std::uint16_t, 2>;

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
    const int width = chunks.width() + (2 * kBorder.col);
    const int height = (chunks.height() * kChunkSide) + (2 * kBorder.row);
    const std::vector<Texel> empty(static_cast<std::size_t>(width) * height);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RG16UI, width, height, 0, GL_RG_INTEGER, GL_UNSIGNED_SHORT, empty.data());
  }
  const CellRect changed = overlap(chunks_, around(changedChunks(shown_.cursor, overlays.cursor),
                                                   changedChunks(shown_.selection, overlays.selection)));
  shown_ = overlays;
  if (changed.empty()) return;
  std::vector<Texel> texels(static_cast<std::size_t>(changed.area()) * kChunkSide);
  addChannel(*overlays.cursor, changed, 0, texels);
  addChannel(*overlays.selection, changed, 1, texels);
  glTexSubImage2D(GL_TEXTURE_2D, 0, kBorder.col + changed.begin.col, kBorder.row + (changed.begin.row * kChunkSide),
                  changed.width(), changed.height() * kChunkSide, GL_RG_INTEGER, GL_UNSIGNED_SHORT, texels.data());
}

}  // namespace hexmap
