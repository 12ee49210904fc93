#pragma once

#include <array>
#include <map>
#include <memory>
#include <utility>

#include <glm/glm.hpp>

#include "text/band.h"

struct stbtt_fontinfo;  // NOLINT(readability-identifier-naming)

namespace hexmap {

/// Writes on pictures, in the interface's fonts: white with a dark rim, so that it can be read on any ground.
class Lettering {
 public:
  Lettering();

  /// One line of UTF-8, `height` pixels high, with its middle at `centre` but moved in from the picture's sides.
  void draw(Band& band, std::string_view text, glm::dvec2 centre, double height);

 private:
  struct Glyph {
    glm::ivec2 corner{};  ///< From the pen, on the baseline.
    glm::ivec2 size{};
    float advance = 0;
    std::array<std::vector<std::uint8_t>, 2> coverage;  ///< Of the rim, and of the letter.
  };

  const Glyph& glyphFor(unsigned character, int height);

  std::array<std::shared_ptr<stbtt_fontinfo>, 2> fonts_;
  std::map<std::pair<unsigned, int>, Glyph> glyphs_;
};

}  // namespace hexmap
