#pragma once

#include <string>
#include <string_view>

// These functions normalise Unicode text for comparison. Bytes that are not valid UTF-8 become U+FFFD.

namespace hexmap {

/// Returns `text` in Unicode's normal form C, in which "é" is always one character.
std::string composed(std::string_view text);

/// Returns a key that is equal for two texts that differ only in letter case or in how their letters are composed.
std::string caseFolded(std::string_view text);

}  // namespace hexmap
