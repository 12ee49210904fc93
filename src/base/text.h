#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hexmap {

/// Only A to Z change.
std::string lowerCase(std::string_view text);

/// Without the spaces, tabs, line ends and no-break spaces at either end.
std::string_view trimmed(std::string_view text);

/// As much of the start of some UTF-8 as fits in `bytes`, without cutting a character.
std::string_view headOf(std::string_view text, std::size_t bytes);

/// The number 0xrrggbb for "#rrggbb", in either letter case.
std::optional<std::uint32_t> parseHexColour(std::string_view text);

bool isUtf8(std::string_view text);
/// Or the first byte, if that starts none. `bytes` must not be empty.
std::string_view firstCharacter(std::string_view bytes);

/// With U+FFFD in place of each byte that is not part of a character.
std::string asUtf8(std::string_view bytes);

std::string utf8Of(std::span<const unsigned> characters);

std::string base64Of(std::string_view bytes);
/// Skips white space. Nothing if there is any other character that is no digit of it.
std::optional<std::string> fromBase64(std::string_view text);

/// The code points of `asUtf8(text)`.
std::vector<unsigned> charactersOf(std::string_view text);

}  // namespace hexmap
