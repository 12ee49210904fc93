#pragma once

#include <cstdint>

namespace hexmap {

/// Returns random-looking bits that depend only on a position and a seed.
constexpr std::uint32_t hashOf(int x, int y, std::uint32_t seed) {
  std::uint64_t bits = (std::uint64_t{static_cast<std::uint32_t>(x)} << 32U) | static_cast<std::uint32_t>(y);
  bits += (seed + 1ULL) * 0x9e3779b97f4a7c15U;
  for (int round = 0; round < 2; ++round) bits = (bits ^ (bits >> 32U)) * 0xd6e8feb86659fd93U;
  return static_cast<std::uint32_t>(bits >> 32U);
}

}  // namespace hexmap
