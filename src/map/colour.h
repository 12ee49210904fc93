#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hexmap {

/// An sRGB colour with 8 bits for each channel.
struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  bool operator==(const Colour&) const = default;
};

/// Makes a colour from a number of the form 0xrrggbb.
constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

/// Parses a colour of the form "#rrggbb", in upper or lower case.
std::optional<Colour> parseColour(std::string_view text);

/// Formats a colour as "#rrggbb".
std::string formatColour(Colour colour);

}  // namespace hexmap
