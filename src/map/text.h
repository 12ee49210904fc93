#pragma once

#include <string>
#include <string_view>

namespace hexmap {

/// Only A to Z change.
std::string lowerCase(std::string_view text);

/// As much of the start of some UTF-8 as fits in `bytes`, without cutting a character.
std::string_view headOf(std::string_view text, std::size_t bytes);

}  // namespace hexmap
