#include "render/field_textures.h"

namespace hexmap {
namespace {

/// The tint of a value is in the texel that its low and its high byte name.
constexpr int kTintSide = 256;

void bindArray(const GlTexture& texture, int unit) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D_ARRAY, texture.name());
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

/// A row of chunks at a time.
void uploadValues(const FieldCells& cells, const std::optional<FieldCells>& before, int layer) {
  const CellRect all = blocksOf(cells.bounds(), kChunkSide);
  std::map<int, CellRect> bands;
  for (int row = 0; row < all.height() && !before; ++row) bands[row] = {{0, row}, {all.width(), row + 1}};
  for (const Offset place : cells.unsharedChunks(before.value_or(cells)))
    bands[place.row] = around(bands[place.row], rectOf(place));

  std::vector<FieldValue> texels;
  for (const auto& [row, band] : bands) {
    const int width = band.width() * kChunkSide;
    texels.resize(band.width() * kChunkSlots);
    for (int col = 0; col < band.width(); ++col) {
      const FieldCells::Cells& chunk = cells.chunk({band.begin.col + col, row})->cells;
      for (int y = 0; y < kChunkSide; ++y)
        std::copy_n(&chunk[y * kChunkSide], kChunkSide, &texels[(y * width) + (col * kChunkSide)]);
    }
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, band.begin.col * kChunkSide, row * kChunkSide, layer, width, kChunkSide, 1,
                    GL_RED_INTEGER, GL_UNSIGNED_SHORT, texels.data());
  }
}

void uploadTints(const Field& field, int layer) {
  const int least = field.numeric() ? field.cells.extent().low : 0;
  const int greatest = field.numeric() ? field.cells.extent().high : field.greatest();
  for (int row = floorOfQuotient(least, kTintSide); row <= greatest / kTintSide; ++row) {
    std::array<Tint, kTintSide> texels;
    for (int i = 0; i < kTintSide; ++i) texels[i] = tintOf(field, std::clamp((row * kTintSide) + i, least, greatest));
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, row & (kTintSide - 1), layer, kTintSide, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                    texels.data());
  }
}

}  // namespace

void FieldTextures::update(const Fields& fields, int valueUnit, int tintUnit) {
  static_assert(sizeof(Tint) == 4);
  const auto count = static_cast<int>(fields.size());
  const bool anew = count != std::ssize(shown_) || (count > 0 && fields[0].cells.shape() != shown_[0].cells.shape());

  bindArray(values_, valueUnit);
  if (anew) {
    const CellRect chunks = blocksOf(count > 0 ? fields[0].cells.bounds() : CellRect{}, kChunkSide);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_R16UI, chunks.width() * kChunkSide, chunks.height() * kChunkSide, count, 0,
                 GL_RED_INTEGER, GL_UNSIGNED_SHORT, nullptr);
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
