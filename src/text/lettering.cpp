#include "text/lettering.h"

#include <stb_truetype.h>

#include "base/text.h"
#include "map/cell_rect.h"
#include "text/font_files.h"

namespace hexmap {

Lettering::Lettering() {
  for (std::size_t i = 0; i < fonts_.size(); ++i) {
    fonts_[i] = std::make_shared<stbtt_fontinfo>();
    stbtt_InitFont(fonts_[i].get(),
                   reinterpret_cast<const unsigned char*>((i == 0 ? fontFiles().text : fontFiles().fallback).data()),
                   0);
  }
}

const Lettering::Glyph& Lettering::glyphFor(unsigned character, int height) {
  const auto [entry, added] = glyphs_.try_emplace({character, height});
  Glyph& glyph = entry->second;
  if (!added) return glyph;
  const auto code = static_cast<int>(character);
  const stbtt_fontinfo* font = fonts_[stbtt_FindGlyphIndex(fonts_[0].get(), code) != 0 ? 0 : 1].get();
  const float scale = stbtt_ScaleForPixelHeight(font, static_cast<float>(height));
  int advance = 0;
  stbtt_GetCodepointHMetrics(font, code, &advance, nullptr);
  glyph.advance = static_cast<float>(advance) * scale;

  const int rim = 1 + (height / 16);
  glm::ivec2 end(0);
  stbtt_GetCodepointBitmapBox(font, code, scale, scale, &glyph.corner.x, &glyph.corner.y, &end.x, &end.y);
  const glm::ivec2 inner = end - glyph.corner;
  glyph.corner -= rim;
  glyph.size = inner + (2 * rim);
  auto& [outline, letter] = glyph.coverage;
  letter.resize(static_cast<std::size_t>(glyph.size.x) * glyph.size.y);
  stbtt_MakeCodepointBitmap(font, &letter[(rim * glyph.size.x) + rim], inner.x, inner.y, glyph.size.x, scale, scale,
                            code);
  // The rim is the letter grown a pixel at a time, to its sides and to its corners in turn, which comes out round.
  outline = letter;
  const CellRect all{{}, {glyph.size.x, glyph.size.y}};
  for (int step = 0; step < rim; ++step) {
    const std::vector<std::uint8_t> before = outline;
    forEachIn(all, [&](Offset pixel) {
      std::uint8_t& most = outline[(pixel.row * glyph.size.x) + pixel.col];
      forEachIn(overlap(grown(rectOf(pixel), 1), all), [&](Offset near) {
        if (step % 2 == 1 || near.col == pixel.col || near.row == pixel.row)
          most = std::max(most, before[(near.row * glyph.size.x) + near.col]);
      });
    });
  }
  return glyph;
}

void Lettering::draw(Band& band, std::string_view text, glm::dvec2 centre, double height) {
  constexpr std::size_t kLongest = 120;
  height = std::clamp(height, 1.0, 256.0);
  if (centre.y + height < band.top || centre.y - height > band.end) return;
  std::vector<const Glyph*> line;
  double width = 0;
  for (const unsigned character : charactersOf(text.substr(0, kLongest))) {
    width += line.emplace_back(&glyphFor(std::max<unsigned>(character, ' '), static_cast<int>(height)))->advance;
  }
  for (const int pass : {0, 1}) {
    glm::dvec2 pen(std::max(2.0, std::min(centre.x - (width / 2), band.width - width - 2)), centre.y + (0.3 * height));
    for (const Glyph* glyph : line) {
      const glm::ivec2 corner = glm::ivec2(glm::round(pen)) + glyph->corner;
      const CellRect area{{corner.x, corner.y}, {corner.x + glyph->size.x, corner.y + glyph->size.y}};
      forEachIn(overlap(area, {{0, band.top}, {band.width, band.end}}), [&](Offset pixel) {
        const int coverage = glyph->coverage[pass][((pixel.row - corner.y) * glyph->size.x) + pixel.col - corner.x];
        band.blend(pixel.col, pixel.row, rgb(pass == 0 ? 0x1c2028 : 0xffffff), pass == 0 ? coverage * 3 / 4 : coverage);
      });
      pen.x += glyph->advance;
    }
  }
}

}  // namespace hexmap
