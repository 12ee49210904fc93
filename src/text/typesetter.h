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
    const FontSource* font;  ///< The pointer is valid for as long as the typesetter lives.
    unsigned index;
    glm::dvec2 pen;
  };
  struct Line {
    std::vector<unsigned> characters;
    std::vector<Glyph> glyphs;  ///< The glyphs go from left to right.
    double baseline = 0;
    double width = 0;
  };

  std::vector<Line> lines;
  glm::dvec2 size{};
  double halo = 0;       ///< The width of the halo.
  double fattening = 0;  ///< The glyphs' strokes are widened by this much on each side.
};

/// Turns captions into pictures, in the same way for the window and for files. Only one thread may use it at a time.
class Typesetter {
 public:
  /// Text of more than this many bytes is cut off, and ends in an ellipsis.
  static constexpr std::size_t kLongest = 160;

  Typesetter();

  /// Returns the size of a caption's picture, in pixels. Sizes are cached.
  glm::ivec2 sizeOf(const Caption& caption);
  Sprite draw(const Caption& caption);
  /// The caption must not be a badge.
  CaptionGlyphs glyphsOf(const Caption& caption);

  /// Returns the system's font for a character that the embedded fonts lack, if that font has outlines.
  std::optional<SystemFont> extraFontFor(unsigned character);

 private:
  std::shared_ptr<FontFaces> faces_;
  std::map<Caption, glm::ivec2> sizes_;
};

}  // namespace hexmap
