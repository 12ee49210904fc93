#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hexmap {

/// sRGB.
struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  bool operator==(const Colour&) const = default;
};

/// From 0xrrggbb.
constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

/// Reads "#rrggbb" in either case.
std::optional<Colour> parseColour(std::string_view text);

/// Writes "#rrggbb".
std::string formatColour(Colour colour);

}  // namespace hexmap
