#pragma once

#include <string_view>

#include "platform/system.h"

namespace hexmap {

/// The bytes of the fonts that are embedded in the program.
struct FontFiles {
  std::string_view text;
  std::string_view icons;
  /// The font for the scripts that the main font `text` lacks. It is empty in the browser build.
  std::string_view fallback;
  std::string_view roman;  ///< `roman` and `italic` are the serif fonts for labels on maps.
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
