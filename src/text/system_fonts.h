#pragma once

#include <optional>

#include "platform/system.h"

namespace hexmap {

struct SystemFont {
  Path file;
  int index = 0;  ///< Among the fonts of that file.

  double lineHeight = 1;  ///< In ems, once it has been opened.

  auto operator<=>(const SystemFont&) const = default;
};

/// The fonts that are installed, for characters that the embedded ones lack. They are not looked at until one does.
class SystemFonts {
 public:
  /// The sans-serif one that the system would choose, if any has the character.
  std::optional<SystemFont> fontFor(unsigned character);

 private:
  struct Catalogue;
  std::shared_ptr<Catalogue> catalogue_;
};

}  // namespace hexmap
