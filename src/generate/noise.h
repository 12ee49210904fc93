#pragma once

#include <glm/glm.hpp>

#include "base/hash.h"

// glm's noise takes no seed, and is several times slower than this.

namespace hexmap {

/// Smooth gradient noise, from about -1 to 1, with features one unit across.
inline float noise(glm::vec2 point, std::uint32_t seed) {
  const glm::ivec2 truncated(point);
  const glm::ivec2 cell = truncated - glm::ivec2(glm::lessThan(point, glm::vec2(truncated)));
  const glm::vec2 inside = point - glm::vec2(cell);
  const auto slope = [&](int x, int y) {
    const std::uint32_t bits = hashOf(cell.x + x, cell.y + y, seed);
    const glm::vec2 gradient(static_cast<std::int16_t>(bits), static_cast<std::int16_t>(bits >> 16U));
    return glm::dot(gradient, inside - glm::vec2(x, y));
  };
  const glm::vec2 eased = inside * inside * (3.0F - (2.0F * inside));
  return glm::mix(glm::mix(slope(0, 0), slope(1, 0), eased.x), glm::mix(slope(0, 1), slope(1, 1), eased.x), eased.y) *
         (1.9F / 32768);
}

/// Sums `shape(noise)` from features `largest` across down to `smallest`, each half the size and `gain` times the
/// weight of the last, and divides by the weights.
template <class Shape>
float octaves(glm::vec2 place, float largest, float smallest, float gain, std::uint32_t seed, const Shape& shape) {
  float sum = 0;
  float weights = 0;
  float weight = 1;
  glm::vec2 point = place / largest;
  do {
    // Turning each octave hides the grid that it is built on.
    point = glm::vec2((0.8F * point.x) - (0.6F * point.y), (0.6F * point.x) + (0.8F * point.y)) + 0.37F;
    sum += weight * shape(noise(point, seed++));
    weights += weight;
    weight *= gain;
    point *= 2;
    largest /= 2;
  } while (largest >= smallest);
  return sum / weights;
}

inline float octaves(glm::vec2 place, float largest, float smallest, float gain, std::uint32_t seed) {
  return octaves(place, largest, smallest, gain, seed, [](float value) { return value; });
}

}  // namespace hexmap
