#pragma once

#include <string>
#include <string_view>

// Comparing text in any script. Bytes that are not UTF-8 become U+FFFD.

namespace hexmap {

/// `text` in Unicode's normal form C, in which "é" is always one character.
std::string composed(std::string_view text);

/// A form in which two texts are equal if they differ only in letter case or in how their letters are composed.
std::string caseFolded(std::string_view text);

}  // namespace hexmap
