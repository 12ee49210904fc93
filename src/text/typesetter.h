#pragma once

#include "map/sprite.h"
#include "text/caption.h"
#include "text/system_fonts.h"

namespace hexmap {

class Faces;

/// Turns captions into pictures, the same for the window and for files. One thread at a time.
class Typesetter {
 public:
  /// In bytes. More is cut, and ends in an ellipsis.
  static constexpr std::size_t kLongest = 160;

  Typesetter();

  /// That of its sprite. It is remembered.
  glm::ivec2 sizeOf(const Caption& caption);
  Sprite draw(const Caption& caption);

  /// The system's font for a character, unless the interface's own fonts have it or that has no outlines.
  std::optional<SystemFont> extraFontFor(unsigned character);

 private:
  std::shared_ptr<Faces> faces_;
  std::map<Caption, glm::ivec2> sizes_;
};

}  // namespace hexmap
