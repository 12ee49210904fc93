#pragma once

#include <optional>

#include "platform/system.h"

namespace hexmap {

struct SystemFont {
  Path file;
  int index = 0;  ///< Which font to use, in a font file that holds several.

  double lineHeight = 1;  ///< The font's line height in ems. It is known only once the font has been opened.

  auto operator<=>(const SystemFont&) const = default;
};

/// Finds installed fonts for characters that the embedded fonts lack. The operating system's fonts are not scanned
/// until such a character occurs.
class SystemFonts {
 public:
  /// Returns the sans-serif font that the system would choose for a character, if any font has it.
  std::optional<SystemFont> fontFor(unsigned character);

 private:
  struct FontCatalogue;
  std::shared_ptr<FontCatalogue> catalogue_;
};

}  // namespace hexmap
