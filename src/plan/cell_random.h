#pragma once

#include <glm/glm.hpp>

#include "base/hash.h"
#include "map/map.h"

namespace hexmap {

/// Returns pseudo-random bits for a cell, which stay the same when the map is cropped or resized. Each value of `draw`
/// gives different bits.
inline std::uint32_t patternAt(const GeometryStyle& style, Offset cell, int draw, std::uint32_t seed) {
  return hashOf(style.origin.col + cell.col + (draw * kMaxMapSide), style.origin.row + cell.row, seed);
}

/// Turns random bits into a number from -1 to 1.
inline float signedUnitOf(std::uint32_t bits) { return (static_cast<float>(bits >> 16U) * (2.0F / 0xffff)) - 1; }

/// A random number generator that always gives one cell the same sequence.
class CellRandom {
 public:
  /// Each use of a cell's random numbers has an independent sequence.
  enum class RandomStreamPurpose : std::uint8_t { kSpots, kPeaks, kLitter };

  CellRandom(const GeometryStyle& style, Offset cell, RandomStreamPurpose purpose)
      : style_(style), cell_(cell), seed_(style.seed + static_cast<std::uint32_t>(purpose)) {}

  /// Returns a random number that is at least 0 and less than 1.
  float roll() { return static_cast<float>(patternAt(style_, cell_, ++draws_, seed_) >> 8U) * 0x1p-24F; }
  float between(float least, float most) { return glm::mix(least, most, roll()); }
  int below(std::size_t count) { return static_cast<int>(roll() * static_cast<float>(count)); }
  /// Returns a unit vector in a random direction.
  glm::vec2 heading() {
    // `roll()` never returns this value, so the random direction vector never has a length of zero.
    constexpr float kNearlyHalf = 0.499F;
    const float east = roll() - 0.5F;
    return glm::normalize(glm::vec2(east, roll() - kNearlyHalf));
  }

 private:
  const GeometryStyle& style_;
  Offset cell_;
  std::uint32_t seed_;
  int draws_ = 0;
};

}  // namespace hexmap
