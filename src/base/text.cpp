#include "base/text.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdint>
#include <locale>

#include <simdjson.h>

namespace hexmap {

std::vector<unsigned> charactersOf(std::string_view text) {
  std::vector<unsigned> characters;
  const std::string valid = asUtf8(text);
  for (const unsigned char byte : valid) {
    const int ones = std::countl_one(byte);
    const unsigned bits = byte & (0x7fU >> ones);
    if (ones == 1) {
      characters.back() = (characters.back() << 6U) | bits;
    } else {
      characters.push_back(bits);
    }
  }
  return characters;
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), [](char c) { return std::tolower(c, std::locale::classic()); });
  return lower;
}

std::string_view headOf(std::string_view text, std::size_t bytes) {
  while (bytes > 0 && bytes < text.size() && (static_cast<unsigned char>(text[bytes]) & 0xc0U) == 0x80U) --bytes;
  return text.substr(0, bytes);
}

std::optional<std::uint32_t> parseHexColour(std::string_view text) {
  if (text.size() != 7 || text.front() != '#') return std::nullopt;
  std::uint32_t hex = 0;
  if (std::from_chars(text.begin() + 1, text.end(), hex, 16).ptr != text.end()) return std::nullopt;
  return hex;
}

bool isUtf8(std::string_view text) { return text.empty() || simdjson::validate_utf8(text); }

std::string_view firstCharacter(std::string_view bytes) {
  const std::string_view character =
      bytes.substr(0, std::max(1, std::countl_one(static_cast<std::uint8_t>(bytes.front()))));
  return isUtf8(character) ? character : bytes.substr(0, 1);
}

std::string asUtf8(std::string_view bytes) {
  std::string text;
  for (std::string_view character; !bytes.empty(); bytes.remove_prefix(character.size())) {
    character = firstCharacter(bytes);
    text += isUtf8(character) ? character : "\uFFFD";
  }
  return text;
}

}  // namespace hexmap
