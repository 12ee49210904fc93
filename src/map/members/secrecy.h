#pragma once

#include <cstdint>

namespace hexmap {

/// Whether the players' map gets a member or a layer.
enum class Secrecy : std::uint8_t {
  kPublic,    ///< The players get the value, except on hexes that the fog hides.
  kSecret,    ///< The players never get the value, and a map that uses it counts as having secrets.
  kPrivate,   ///< The players never get the value. It is the maker's working data, and not a secret of the game.
  kInternal,  ///< The players never get the value, and no message mentions leaving it out.
};

}  // namespace hexmap
