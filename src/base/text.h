#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hexmap {

/// Returns `text` with A to Z in lower case. Other letters stay as they are.
std::string lowerCase(std::string_view text);

/// Returns `text` without the spaces, tabs, line ends and no-break spaces at either end.
std::string_view trimmed(std::string_view text);

/// Returns the longest prefix of a UTF-8 text that fits in `bytes` bytes without splitting a character.
std::string_view headOf(std::string_view text, std::size_t bytes);

/// Parses "#rrggbb", in either letter case, as the number 0xrrggbb.
std::optional<std::uint32_t> parseHexColour(std::string_view text);

bool isUtf8(std::string_view text);
/// Returns the first UTF-8 character of `bytes`, or the first byte if that is invalid. `bytes` must not be empty.
std::string_view firstCharacter(std::string_view bytes);

/// Returns `bytes` as valid UTF-8, with U+FFFD in place of each byte that is not part of a character.
std::string asUtf8(std::string_view bytes);

std::string utf8Of(std::span<const unsigned> characters);

std::string base64Of(std::string_view bytes);
/// Decodes Base64, and skips white space. Returns nothing if `text` has any other character that is no Base64 digit.
std::optional<std::string> fromBase64(std::string_view text);

/// Returns the code points of a UTF-8 text, with U+FFFD for each invalid byte.
std::vector<unsigned> charactersOf(std::string_view text);

}  // namespace hexmap
