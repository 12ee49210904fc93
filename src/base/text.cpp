#include "base/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstdint>
#include <utility>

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
  std::ranges::transform(lower, lower.begin(),
                         [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; });
  return lower;
}

std::string_view trimmed(std::string_view text) {
  static constexpr std::array<std::string_view, 7> kSpaces{" ", "\t", "\r", "\n", "\u00a0", "\u202f", "\u3000"};
  for (std::size_t before = 0; std::exchange(before, text.size()) != text.size();) {
    for (const std::string_view space : kSpaces) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::string_view headOf(std::string_view text, std::size_t bytes) {
  while (bytes > 0 && bytes < text.size() && (static_cast<unsigned char>(text[bytes]) & 0xc0U) == 0x80U) --bytes;
  return text.substr(0, bytes);
}

std::optional<std::uint32_t> parseHexColour(std::string_view text) {
  if (text.size() != 7 || text.front() != '#') return std::nullopt;
  std::uint32_t hex = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(&text[1], end, hex, 16).ptr != end) return std::nullopt;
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

std::string utf8Of(std::span<const unsigned> characters) {
  std::string text;
  for (const unsigned c : characters) {
    const auto tail = static_cast<unsigned>(
        std::ranges::count_if(std::array{0x80U, 0x800U, 0x10000U}, [&](unsigned first) { return c >= first; }));
    text += static_cast<char>(tail == 0 ? c : (0xff80U >> tail) | (c >> (6 * tail)));
    for (unsigned left = tail; left-- > 0;) text += static_cast<char>(0x80U | ((c >> (6 * left)) & 0x3fU));
  }
  return text;
}

constexpr std::string_view kBase64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string base64Of(std::string_view bytes) {
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    unsigned bits = 0;
    for (std::size_t i = at; i < at + 3; ++i)
      bits = (bits << 8U) | (i < bytes.size() ? static_cast<std::uint8_t>(bytes[i]) : 0U);
    for (unsigned i = 0; i < 4; ++i) text += at + i <= bytes.size() ? kBase64[(bits >> (18 - (6 * i))) & 63U] : '=';
  }
  return text;
}

std::optional<std::string> fromBase64(std::string_view text) {
  static constexpr std::uint8_t kSkipped = 64;
  static constexpr std::uint8_t kWrong = 65;
  static constexpr auto kValues = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(kWrong);
    for (const char blank : std::string_view("= \t\r\n")) values[blank] = kSkipped;
    for (std::uint8_t value = 0; const char digit : kBase64) values[digit] = value++;
    return values;
  }();
  std::string bytes;
  unsigned bits = 0;
  int count = 0;
  for (const unsigned char digit : text) {
    if (kValues[digit] == kSkipped) continue;
    if (kValues[digit] == kWrong) return std::nullopt;
    bits = (bits << 6U) | kValues[digit];
    count += 6;
    if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

}  // namespace hexmap
