#pragma once

#include <glm/glm.hpp>

#include "base/hash.h"

namespace hexmap {

/// Random numbers that are the same with every compiler and library. Roll once in a statement, since the order of a
/// call's arguments is not fixed.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : seed_(seed) {}

  std::uint32_t bits() { return hashOf(rolled_++, 0, seed_); }
  float between(float low, float high) { return low + ((high - low) * shareOf(bits())); }
  std::size_t below(std::size_t count) { return bits() % count; }
  template <class List>
  const auto& among(const List& list) {
    return list[below(std::size(list))];
  }
  /// Of length 1.
  glm::vec2 direction() {
    const float x = between(-1, 1);
    return glm::normalize(glm::vec2(x, between(-1, 1)) + 1e-6F);
  }

  /// From 0 to 1.
  static float shareOf(std::uint32_t bits) { return static_cast<float>(bits >> 8U) / (1U << 24U); }

 private:
  std::uint32_t seed_;
  int rolled_ = 0;
};

}  // namespace hexmap
