#pragma once

#include "map/sprite.h"
#include "text/caption.h"
#include "text/font_files.h"
#include "text/system_fonts.h"

namespace hexmap {

class Faces;

/// A caption in glyphs, for whoever draws those. Lengths are in pixels, from the top left corner of its sprite.
struct SetCaption {
  struct Glyph {
    const FontSource* font;  ///< It lasts as long as the typesetter.
    unsigned index;
    glm::dvec2 pen;
  };
  struct Line {
    std::vector<unsigned> characters;
    std::vector<Glyph> glyphs;  ///< From left to right.
    double baseline = 0;
    double width = 0;
  };

  std::vector<Line> lines;
  glm::dvec2 size{};
  double halo = 0;       ///< Its width.
  double fattening = 0;  ///< What its strokes gain on each side.
};

/// Turns captions into pictures, the same for the window and for files. One thread at a time.
class Typesetter {
 public:
  /// In bytes. More is cut, and ends in an ellipsis.
  static constexpr std::size_t kLongest = 160;

  Typesetter();

  /// That of its sprite. It is remembered.
  glm::ivec2 sizeOf(const Caption& caption);
  Sprite draw(const Caption& caption);
  /// It must not be a badge.
  SetCaption glyphsOf(const Caption& caption);

  /// The system's font for a character, unless the interface's own fonts have it or that has no outlines.
  std::optional<SystemFont> extraFontFor(unsigned character);

 private:
  std::shared_ptr<Faces> faces_;
  std::map<Caption, glm::ivec2> sizes_;
};

}  // namespace hexmap
