#pragma once

#include <cstdint>

namespace hexmap {

/// Whether the players' map gets a member or a layer.
enum class Secrecy : std::uint8_t {
  kPublic,    ///< The players get it, as far as it lies on hexes that they know.
  kSecret,    ///< The players never get it, and a map that uses it counts as having secrets.
  kPrivate,   ///< The players never get it, but it is the maker's own data and no secret of the game.
  kInternal,  ///< The players never get it, and nobody needs to be told so.
};

}  // namespace hexmap
