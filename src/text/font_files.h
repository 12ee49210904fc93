#pragma once

#include <string_view>

#include "platform/system.h"

namespace hexmap {

/// The bytes of the fonts that are embedded in the program.
struct FontFiles {
  std::string_view text;
  std::string_view icons;
  std::string_view fallback;  ///< For the scripts that `text` lacks. Empty in the browser.
  std::string_view roman;     ///< These two are for lettering on maps.
  std::string_view italic;
};

FontFiles fontFiles();

/// Where a font came from: the program's own bytes, or else a file.
struct FontSource {
  std::string_view bytes;
  Path file;
  int index = 0;
};

}  // namespace hexmap
