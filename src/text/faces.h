#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H
#include "text/caption.h"
#include "text/font_files.h"
#include "text/system_fonts.h"

namespace hexmap {

inline constexpr double kUnits = 64;  ///< FreeType measures in this many units to a pixel.

/// A glyph and its position in a line of text. Lengths are in pixels from the start of the baseline, with y up.
struct PlacedGlyph {
  FT_Face face;
  unsigned index;
  glm::dvec2 pen;
};

struct ShapedLine {
  std::vector<PlacedGlyph> glyphs;  ///< The glyphs of one line of text, in visual order from left to right.
  double width = 0;
  std::vector<unsigned> characters;
};

/// Holds the open fonts, and shapes text with them. Only one thread may use it at a time.
class FontFaces {
 public:
  FontFaces();

  [[nodiscard]] FT_Library library() const { return library_.get(); }

  /// Shapes a line of text in any script, left-to-right or right-to-left. Each character uses the font of `style` if
  /// that font has it, and otherwise a fallback font.
  ShapedLine shape(std::span<const unsigned> characters, CaptionStyle style, int pixels);

  /// Sets a font's size to `pixels` for loading glyphs. Returns the factor by which the glyphs must still be scaled,
  /// since a bitmap font has a fixed size.
  static double useSize(FT_Face face, int pixels);

  /// Tells whether a font is one of the embedded serif fonts, which have thin strokes.
  [[nodiscard]] bool isFine(FT_Face face) const { return face == roman_.get() || face == italic_.get(); }

  /// Returns the bytes or the file that an open font came from. The reference is valid for as long as this `FontFaces`
  /// lives.
  [[nodiscard]] const FontSource& sourceOf(FT_Face face) const { return sources_.at(face); }

  /// Returns the system's font for a character that the embedded fonts lack, if that font has outlines.
  std::optional<SystemFont> extraFontFor(unsigned character);

 private:
  using FreeTypeFaceHandle = std::shared_ptr<FT_FaceRec_>;

  FreeTypeFaceHandle open(std::string_view bytes);
  /// Returns an installed font that has a character, or null if there is none.
  FT_Face systemFaceFor(unsigned character);
  FT_Face faceFor(unsigned character, FT_Face wanted, FT_Face previous);

  std::shared_ptr<FT_LibraryRec_> library_;
  FreeTypeFaceHandle sans_;
  FreeTypeFaceHandle roman_;
  FreeTypeFaceHandle italic_;
  FreeTypeFaceHandle fallback_;
  SystemFonts system_;
  std::map<SystemFont, FreeTypeFaceHandle> opened_;
  std::map<unsigned, FT_Face> found_;
  std::map<FT_Face, FontSource> sources_;
};

}  // namespace hexmap
