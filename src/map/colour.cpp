#include "map/colour.h"

#include <charconv>

#include <fmt/core.h>

namespace hexmap {

std::optional<Colour> parseColour(std::string_view text) {
  if (text.size() != 7 || text.front() != '#') return std::nullopt;
  std::uint32_t hex = 0;
  if (std::from_chars(text.begin() + 1, text.end(), hex, 16).ptr != text.end()) return std::nullopt;
  return rgb(hex);
}

std::string formatColour(Colour colour) { return fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b); }

}  // namespace hexmap
