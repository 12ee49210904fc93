#pragma once

#include <string_view>

#include "platform/system.h"

namespace hexmap {

/// The bytes of the fonts that are embedded in the program.
struct FontFiles {
  std::string_view text;
  std::string_view icons;
  std::string_view fallback;  ///< This font has the scripts that `text` lacks. It is empty in the browser.
  std::string_view roman;     ///< The roman and the italic font are for lettering on maps.
  std::string_view italic;
};

FontFiles fontFiles();

/// Says where a font comes from: bytes that are embedded in the program, or else a file.
struct FontSource {
  std::string_view bytes;
  Path file;
  int index = 0;
};

}  // namespace hexmap
