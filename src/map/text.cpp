#include "map/text.h"

#include <algorithm>
#include <locale>

namespace hexmap {

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), [](char c) { return std::tolower(c, std::locale::classic()); });
  return lower;
}

std::string_view headOf(std::string_view text, std::size_t bytes) {
  while (bytes > 0 && bytes < text.size() && (static_cast<unsigned char>(text[bytes]) & 0xc0U) == 0x80U) --bytes;
  return text.substr(0, bytes);
}

}  // namespace hexmap
