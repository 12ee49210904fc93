#include "text/typesetter.h"

#include <cmath>

#include <freetype/ftoutln.h>

#include "base/text.h"
#include "text/faces.h"
#include "text/outlines.h"

namespace hexmap {
namespace {

// These font metrics are fractions of the font size.
constexpr double kAscent = 0.98;
constexpr double kDescent = 0.32;
constexpr double kLeading = 1.12;
/// Italics and some scripts reach past their advance width by this fraction of the font size.
constexpr double kOverhang = 0.1;
/// The strokes of the serif fonts are thickened on each side by this fraction of the font size, so that labels stay
/// legible over detailed terrain.
constexpr double kFattening = 0.017;

struct CaptionLayout {
  std::vector<ShapedLine> lines;
  double halo = 0;  ///< The width of the contrasting outline around the letters, in pixels.
  glm::ivec2 size{0};
};

/// Wraps a label's text into as few lines as `Caption::widest` allows, all of about the same length.
std::vector<ShapedLine> breakIntoLines(FontFaces& faces, const Caption& caption, std::span<const unsigned> rest) {
  const auto shape = [&](std::span<const unsigned> part) { return faces.shape(part, caption.style, caption.pixels); };
  std::vector<ShapedLine> lines;
  for (;;) {
    ShapedLine line = shape(rest);
    const double even = line.width / std::ceil(line.width / caption.widest);
    std::size_t length = rest.size();
    const bool tooWide = line.width > caption.widest;
    for (std::size_t at = 1; tooWide && at + 1 < rest.size(); ++at) {
      if (rest[at] != ' ') continue;
      ShapedLine part = shape(rest.first(at));
      if (length < rest.size() &&
          (part.width > caption.widest || std::abs(part.width - even) > std::abs(line.width - even)))
        break;
      line = std::move(part);
      length = at;
    }
    lines.push_back(std::move(line));
    if (length == rest.size()) return lines;
    rest = rest.subspan(length + 1);
  }
}

CaptionLayout set(FontFaces& faces, const Caption& caption) {
  std::vector<unsigned> characters = charactersOf(headOf(caption.text, Typesetter::kLongest));
  if (caption.text.size() > Typesetter::kLongest) characters.push_back(U'\u2026');
  std::ranges::replace_if(characters, [](unsigned c) { return c < ' '; }, ' ');

  CaptionLayout setting{breakIntoLines(faces, caption, characters), 0.7 + (caption.pixels * 0.05)};
  const glm::dvec2 inner(
      std::ranges::max(setting.lines, {}, &ShapedLine::width).width + (2 * kOverhang * caption.pixels),
      caption.pixels * (kAscent + kDescent + (kLeading * static_cast<double>(setting.lines.size() - 1))));
  setting.size = glm::ceil(inner + (2 * setting.halo));
  return setting;
}

/// Draws a bitmap glyph, such as an emoji, scaled down to the font size.
void paintPicture(FT_GlyphSlot glyph, glm::dvec2 pen, double scale, RgbaImage& sprite) {
  const FT_Bitmap& bitmap = glyph->bitmap;
  const glm::dvec2 corner = pen + (glm::dvec2(glyph->bitmap_left, -glyph->bitmap_top) * scale);
  const auto sourceOf = [&](int x, int y) {
    const glm::ivec2 source(glm::floor((glm::dvec2(x, y) - corner) / scale));
    return Offset{source.x, source.y};
  };
  forEachIn(sprite.bounds(), [&](Offset pixel) {
    const Offset first = sourceOf(pixel.col, pixel.row);
    const CellRect under = around(rectOf(first), {first, sourceOf(pixel.col + 1, pixel.row + 1)});
    glm::ivec4 sum(0);
    forEachIn(overlap(under, {{}, {static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)}}),
              [&](Offset source) {
                const unsigned char* bgra = bitmap.buffer + (source.row * bitmap.pitch) + (4 * source.col);
                sum += glm::ivec4(bgra[2], bgra[1], bgra[0], bgra[3]);
              });
    if (sum.a == 0) return;
    // FreeType's colours are premultiplied by their opacity.
    const glm::vec<3, std::uint8_t> colour(glm::min(glm::dvec3(sum) * (255.0 / sum.a), 255.0));
    sprite.paint(pixel, {{colour.r, colour.g, colour.b}, 255}, sum.a / under.area());
  });
}

/// Paints one glyph on a bitmap, with its origin at the pixel `pen`. The glyph is thickened by `outset` pixels on all
/// sides.
void paintGlyph(FT_Library library, const PlacedGlyph& placed, int pixels, glm::dvec2 pen, double outset,
                OverlayColour tint, RgbaImage& sprite) {
  const double scale = FontFaces::useSize(placed.face, pixels);
  if (FT_Load_Glyph(placed.face, placed.index, FT_LOAD_TARGET_LIGHT | FT_LOAD_COLOR) != 0) return;
  FT_GlyphSlot slot = placed.face->glyph;
  if (slot->format == FT_GLYPH_FORMAT_BITMAP && slot->bitmap.pixel_mode == FT_PIXEL_MODE_BGRA && outset == 0)
    paintPicture(slot, pen, scale, sprite);
  if (slot->format != FT_GLYPH_FORMAT_OUTLINE || slot->outline.n_points == 0) return;

  FT_Outline_Translate(&slot->outline, std::lround(pen.x * kUnits), std::lround((sprite.size.y - pen.y) * kUnits));
  paintOutline(library, slot->outline, 0, tint, sprite);
  if (outset > 0) paintOutline(library, slot->outline, outset, tint, sprite);
}

}  // namespace

Typesetter::Typesetter() : faces_(std::make_shared<FontFaces>()) {}

glm::ivec2 Typesetter::sizeOf(const Caption& caption) {
  constexpr std::size_t kMostRemembered = 20'000;
  if (caption.style == CaptionStyle::kBadge) return glm::ivec2(caption.pixels);
  if (sizes_.size() > kMostRemembered) sizes_.clear();
  const auto [entry, added] = sizes_.try_emplace(caption);
  if (added) entry->second = set(*faces_, caption).size;
  return entry->second;
}

RgbaImage Typesetter::draw(const Caption& caption) {
  if (caption.style == CaptionStyle::kBadge) return drawBadge(faces_->library(), caption);
  const CaptionLayout setting = set(*faces_, caption);
  // The halo around a label's letters is drawn opaque and then faded as a whole, so that it is no darker where the
  // halos of two letters overlap.
  RgbaImage sprite(setting.size);
  const auto paintAll = [&](OverlayColour tint, double outset) {
    double baseline = setting.halo + (kAscent * caption.pixels);
    for (const ShapedLine& line : setting.lines) {
      for (const PlacedGlyph& glyph : line.glyphs) {
        const glm::dvec2 pen(((setting.size.x - line.width) / 2) + glyph.pen.x, std::round(baseline) - glyph.pen.y);
        const double fattening = faces_->isFine(glyph.face) ? kFattening * caption.pixels : 0;
        paintGlyph(faces_->library(), glyph, caption.pixels, pen, outset + fattening, tint, sprite);
      }
      baseline += kLeading * caption.pixels;
    }
  };
  if (caption.halo.opacity != 0) paintAll({caption.halo.colour, 255}, setting.halo);
  for (OverlayColour& pixel : sprite.pixels)
    pixel.opacity = static_cast<std::uint8_t>(pixel.opacity * caption.halo.opacity / 255);
  if (caption.ink.opacity != 0) paintAll(caption.ink, 0);
  return sprite;
}

CaptionGlyphs Typesetter::glyphsOf(const Caption& caption) {
  const CaptionLayout setting = set(*faces_, caption);
  CaptionGlyphs all{
      {}, setting.size, setting.halo, caption.style == CaptionStyle::kSans ? 0 : kFattening * caption.pixels};
  for (const ShapedLine& shaped : setting.lines) {
    const double baseline =
        setting.halo + (caption.pixels * (kAscent + (kLeading * static_cast<double>(all.lines.size()))));
    CaptionGlyphs::GlyphLine& line =
        all.lines.emplace_back(shaped.characters, std::vector<CaptionGlyphs::Glyph>(), baseline, shaped.width);
    for (const PlacedGlyph& glyph : shaped.glyphs)
      line.glyphs.push_back({&faces_->sourceOf(glyph.face),
                             glyph.index,
                             {((setting.size.x - shaped.width) / 2) + glyph.pen.x, baseline - glyph.pen.y}});
  }
  return all;
}

std::optional<SystemFont> Typesetter::extraFontFor(unsigned character) { return faces_->extraFontFor(character); }

}  // namespace hexmap
