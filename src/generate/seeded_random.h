#pragma once

#include <glm/glm.hpp>

#include "base/hash.h"

namespace hexmap {

/// A random number generator that gives the same numbers with every compiler and library. Draw only one number in a
/// statement, since C++ does not fix the order in which a call's arguments are evaluated.
class SeededRandom {
 public:
  explicit SeededRandom(std::uint32_t seed) : seed_(seed) {}

  std::uint32_t bits() { return hashOf(rolled_++, 0, seed_); }
  float between(float low, float high) { return low + ((high - low) * shareOf(bits())); }
  std::size_t below(std::size_t count) { return bits() % count; }
  template <class List>
  const auto& among(const List& list) {
    return list[below(std::size(list))];
  }
  /// Returns a random unit vector.
  glm::vec2 direction() {
    const float x = between(-1, 1);
    return glm::normalize(glm::vec2(x, between(-1, 1)) + 1e-6F);
  }

  /// Turns random bits into a fraction from 0 to 1.
  static float shareOf(std::uint32_t bits) { return static_cast<float>(bits >> 8U) / (1U << 24U); }

 private:
  std::uint32_t seed_;
  int rolled_ = 0;
};

}  // namespace hexmap
