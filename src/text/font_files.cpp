#include "text/font_files.h"

namespace hexmap {

// The build embeds the font files under these names.
extern "C" {
extern const char hexmap_text_font[], hexmap_text_font_end[], hexmap_icon_font[], hexmap_icon_font_end[],
    hexmap_fallback_font[], hexmap_fallback_font_end[], hexmap_roman_font[], hexmap_roman_font_end[],
    hexmap_italic_font[], hexmap_italic_font_end[];
}

FontFiles fontFiles() {
  return {{hexmap_text_font, hexmap_text_font_end},
          {hexmap_icon_font, hexmap_icon_font_end},
          {hexmap_fallback_font, hexmap_fallback_font_end},
          {hexmap_roman_font, hexmap_roman_font_end},
          {hexmap_italic_font, hexmap_italic_font_end}};
}

}  // namespace hexmap
