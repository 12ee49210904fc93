#pragma once

#include <cstdint>

namespace hexmap {

/// Says whether a struct member or a per-hex layer is included in the players' copy of the map.
enum class Secrecy : std::uint8_t {
  kPublic,    ///< The players get the value, except on hexes that the fog hides.
  kSecret,    ///< The players never get the value, and a map that uses it counts as having secrets.
  kPrivate,   ///< The players never get the value. It is the map author's working data, not a game secret.
  kInternal,  ///< The players never get the value, and no message mentions leaving it out.
};

}  // namespace hexmap
