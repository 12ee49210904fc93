#pragma once

#include <algorithm>
#include <cstdint>

namespace hexmap {

inline constexpr int kMinElevation = -128;
inline constexpr int kMaxElevation = 127;

/// Everything that one cell stores. `layers.h` has the ranges.
struct alignas(8) HexCell {
  std::uint8_t terrain = 0;  ///< Index into the palette.
  std::int8_t elevation = 0;
  std::uint8_t water = 0;  ///< Depth in levels; 0 is dry.
  std::uint8_t river = 0;  ///< 0, or 1 + the direction of the outflow.
  std::uint8_t roads = 0;  ///< Bit d: a road leaves in direction d.
  std::uint8_t walls = 0;
  std::uint8_t landmark = 0;
  std::uint8_t plants : 2 = 0;
  std::uint8_t farms : 2 = 0;
  std::uint8_t buildings : 4 = 0;  ///< Fills the byte, so that equal cells have equal bytes.

  [[nodiscard]] constexpr int level() const { return elevation; }

  /// Stops at the limits.
  constexpr void setLevel(int level) {
    elevation = static_cast<std::int8_t>(std::clamp(level, kMinElevation, kMaxElevation));
  }

  bool operator==(const HexCell&) const = default;
};
static_assert(sizeof(HexCell) == 8);

}  // namespace hexmap
