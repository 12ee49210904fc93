#include "render/field_textures.h"

namespace hexmap {
namespace {

/// A data layer's colour lookup table is a square texture with this many texels a side. The low and high byte of a
/// cell's value are the coordinates of its colour.
constexpr int kTintSide = 256;

void bindArray(const GlTexture& texture, int unit) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D_ARRAY, texture.name());
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

constexpr int kPageCells = 1024;
constexpr int kPageChunks = kPageCells / kChunkSide;

/// Uploads the chunks of a data layer that have changed, in one call for each row of chunks in each array texture
/// layer.
void uploadValues(const FieldCells& cells, const std::optional<FieldCells>& before, int field) {
  std::map<Offset, CellRect> runs;
  const auto add = [&](Offset place) {
    CellRect& run = runs[{place.col / kPageChunks, place.row}];
    run = around(run, rectOf(place));
  };
  if (!before) forEachIn(blocksOf(cells.bounds(), kChunkSide), add);
  std::ranges::for_each(cells.unsharedChunks(before.value_or(cells)), add);

  const CellRect pages = DataFieldTextures::pagesOf(cells.shape());
  std::vector<FieldValue> texels;
  for (const auto& [key, run] : runs) {
    const int width = run.width() * kChunkSide;
    texels.resize(run.width() * kChunkSlots);
    for (int col = 0; col < run.width(); ++col) {
      const FieldCells::Cells& chunk = cells.chunk({run.begin.col + col, key.row})->cells;
      for (int y = 0; y < kChunkSide; ++y)
        std::copy_n(&chunk[y * kChunkSide], kChunkSide, &texels[(y * width) + (col * kChunkSide)]);
    }
    const int layer = (field * pages.area()) + (key.row / kPageChunks * pages.width()) + key.col;
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, run.begin.col % kPageChunks * kChunkSide,
                    key.row % kPageChunks * kChunkSide, layer, width, kChunkSide, 1, GL_RED_INTEGER, GL_UNSIGNED_SHORT,
                    texels.data());
  }
}

void uploadTints(const Field& field, int layer) {
  const int least = field.numeric() ? field.cells.extent().low : 0;
  const int greatest = field.numeric() ? field.cells.extent().high : field.greatest();
  for (int row = floorOfQuotient(least, kTintSide); row <= greatest / kTintSide; ++row) {
    std::array<OverlayColour, kTintSide> texels;
    for (int i = 0; i < kTintSide; ++i) texels[i] = tintOf(field, std::clamp((row * kTintSide) + i, least, greatest));
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, row & (kTintSide - 1), layer, kTintSide, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                    texels.data());
  }
}

}  // namespace

CellRect DataFieldTextures::pagesOf(const GridShape& shape) { return blocksOf(shape.bounds(), kPageCells); }

void DataFieldTextures::update(const Fields& fields, int valueUnit, int tintUnit) {
  static_assert(sizeof(OverlayColour) == 4);
  const auto count = static_cast<int>(fields.size());
  const bool anew = count != std::ssize(shown_) || (count > 0 && fields[0].cells.shape() != shown_[0].cells.shape());

  bindArray(values_, valueUnit);
  if (anew) {
    const CellRect chunks = blocksOf(count > 0 ? fields[0].cells.bounds() : CellRect{}, kChunkSide);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_R16UI, std::min(chunks.width() * kChunkSide, kPageCells),
                 std::min(chunks.height() * kChunkSide, kPageCells),
                 count > 0 ? count * pagesOf(fields[0].cells.shape()).area() : 0, 0, GL_RED_INTEGER, GL_UNSIGNED_SHORT,
                 nullptr);
  }
  for (int i = 0; i < count; ++i)
    uploadValues(fields[i].cells, anew ? std::nullopt : std::optional(shown_[i].cells), i);

  bindArray(tints_, tintUnit);
  if (anew)
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, kTintSide, kTintSide, count, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  for (int i = 0; i < count; ++i) {
    if (anew || !sameTints(fields[i], shown_[i])) uploadTints(fields[i], i);
  }
  glActiveTexture(GL_TEXTURE0);
  shown_ = fields;
}

}  // namespace hexmap
