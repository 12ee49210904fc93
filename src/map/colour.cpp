#include "map/colour.h"

#include <fmt/core.h>

#include "base/text.h"

namespace hexmap {

std::optional<Colour> parseColour(std::string_view text) {
  const std::optional<std::uint32_t> hex = parseHexColour(text);
  return hex ? std::optional(rgb(*hex)) : std::nullopt;
}

std::string formatColour(Colour colour) { return fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b); }

}  // namespace hexmap
