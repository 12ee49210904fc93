#pragma once

#include "map/sprite.h"
#include "text/caption.h"
#include "text/font_files.h"
#include "text/system_fonts.h"

namespace hexmap {

class FontFaces;

/// The positioned glyphs of a caption, for code that draws them itself. Lengths are in pixels from the caption's top
/// left corner.
struct CaptionGlyphs {
  struct Glyph {
    const FontSource* font;  ///< The glyph's font. The pointer is valid for as long as the `Typesetter` lives.
    unsigned index;
    glm::dvec2 pen;
  };
  struct GlyphLine {
    std::vector<unsigned> characters;
    std::vector<Glyph> glyphs;  ///< The glyphs of one line of text, in visual order from left to right.
    double baseline = 0;
    double width = 0;
  };

  std::vector<GlyphLine> lines;
  glm::dvec2 size{};
  double halo = 0;       ///< The width of the contrasting outline around the letters, in pixels.
  double fattening = 0;  ///< The glyphs' strokes are widened by this many pixels on each side.
};

/// Renders map labels and marker pins to bitmaps, in the same way for the editor's window and for exported files. Only
/// one thread may use it at a time.
class Typesetter {
 public:
  /// A label's text is cut off after this many bytes, and then ends in an ellipsis.
  static constexpr std::size_t kLongest = 160;

  Typesetter();

  /// Returns the size of the bitmap that a label or marker pin renders to, in pixels. Sizes are cached.
  glm::ivec2 sizeOf(const Caption& caption);
  RgbaImage draw(const Caption& caption);
  /// Returns a label's positioned glyphs, for vector output. The label's style must not be `CaptionStyle::kBadge`.
  CaptionGlyphs glyphsOf(const Caption& caption);

  /// Returns the system's font for a character that the embedded fonts lack, if that font has outlines.
  std::optional<SystemFont> extraFontFor(unsigned character);

 private:
  std::shared_ptr<FontFaces> faces_;
  std::map<Caption, glm::ivec2> sizes_;
};

}  // namespace hexmap
