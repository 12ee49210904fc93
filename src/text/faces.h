#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H
#include "text/caption.h"
#include "text/font_files.h"
#include "text/system_fonts.h"

namespace hexmap {

inline constexpr double kUnits = 64;  ///< FreeType's, to a pixel.

/// A glyph in its line. Lengths are in pixels, from the start of the baseline, with y up.
struct PlacedGlyph {
  FT_Face face;
  unsigned index;
  glm::dvec2 pen;
};

struct ShapedLine {
  std::vector<PlacedGlyph> glyphs;  ///< From left to right.
  double width = 0;
  std::vector<unsigned> characters;
};

/// The fonts, opened, and the shaping of text with them. One thread at a time.
class Faces {
 public:
  Faces();

  [[nodiscard]] FT_Library library() const { return library_.get(); }

  /// In any script and either direction. Each character comes from the hand's font if that has it.
  ShapedLine shape(std::span<const unsigned> characters, Hand hand, int pixels);

  /// Readies a face for loading glyphs of that size. Returns by how much they are still to be scaled, since a face of
  /// pictures has only one size.
  static double useSize(FT_Face face, int pixels);

  /// Whether it is one of those with fine strokes.
  [[nodiscard]] bool isFine(FT_Face face) const { return face == roman_.get() || face == italic_.get(); }

  /// It lasts as long as this does.
  [[nodiscard]] const FontSource& sourceOf(FT_Face face) const { return sources_.at(face); }

  /// The system's font for a character, unless the interface's own fonts have it or that has no outlines.
  std::optional<SystemFont> extraFontFor(unsigned character);

 private:
  using Face = std::shared_ptr<FT_FaceRec_>;

  Face open(std::string_view bytes);
  /// Null if there is none.
  FT_Face systemFaceFor(unsigned character);
  FT_Face faceFor(unsigned character, FT_Face wanted, FT_Face previous);

  std::shared_ptr<FT_LibraryRec_> library_;
  Face sans_;
  Face roman_;
  Face italic_;
  Face fallback_;
  SystemFonts system_;
  std::map<SystemFont, Face> opened_;
  std::map<unsigned, FT_Face> found_;
  std::map<FT_Face, FontSource> sources_;
};

}  // namespace hexmap
