#pragma once

#include <cmath>

#include <glm/glm.hpp>

#include "base/hash.h"
#include "generate/board.h"
#include "generate/seeded_random.h"

// The generator has its own noise function, because glm's takes no seed and is several times slower.

namespace hexmap {

/// Returns smooth gradient noise from about -1 to 1, with features one unit across. If `period` is not 0, the noise
/// repeats along x with that period.
inline float noise(glm::vec2 point, std::uint32_t seed, int period = 0) {
  const glm::ivec2 truncated(point);
  const glm::ivec2 cell = truncated - glm::ivec2(glm::lessThan(point, glm::vec2(truncated)));
  const glm::vec2 inside = point - glm::vec2(cell);
  const int west = period == 0 ? cell.x : cell.x - (floorOfQuotient(cell.x, period) * period);
  const int east = period != 0 && west + 1 == period ? 0 : west + 1;
  const auto slope = [&](int x, int y) {
    const std::uint32_t bits = hashOf(x == 0 ? west : east, cell.y + y, seed);
    const glm::vec2 gradient(static_cast<std::int16_t>(bits), static_cast<std::int16_t>(bits >> 16U));
    return glm::dot(gradient, inside - glm::vec2(x, y));
  };
  const glm::vec2 eased = inside * inside * (3.0F - (2.0F * inside));
  return glm::mix(glm::mix(slope(0, 0), slope(1, 0), eased.x), glm::mix(slope(0, 1), slope(1, 1), eased.x), eased.y) *
         (1.9F / 32768);
}

/// Fractal noise over a map, without a seam where the map wraps. Its octaves go from `largest` down to `smallest` cells
/// across, and each has half the size and `gain` times the weight of the one before.
class FractalNoise {
 public:
  FractalNoise(const GeneratorCellGrid& board, std::uint32_t seed, float largest, float smallest = HUGE_VALF,
               float gain = 0.5F) {
    SeededRandom rng(seed);
    float weight = 1;
    float squares = 0;
    do {
      const int period = board.shape.wrap ? std::max(2, static_cast<int>(std::lround(board.extent.x / largest))) : 0;
      // A shear hides the square lattice of each noise octave. Unlike a rotation, it keeps the noise periodic.
      const float shear = (octaves_.size() % 2 == 0 ? 0.55F : -0.55F) / largest;
      const float shift = rng.between(0, 9);
      octaves_.push_back({{period > 0 ? static_cast<float>(period) / board.extent.x : 1 / largest, 1.1F / largest},
                          shear,
                          shift,
                          weight,
                          period,
                          rng.bits()});
      squares += weight * weight;
      weights_ += weight;
      weight *= gain;
      largest /= 2;
    } while (largest >= smallest);
    spread_ = std::sqrt(squares);
  }

  /// Returns the noise at a position, from about -1 to 1, however many octaves there are.
  float operator()(glm::vec2 place) const {
    float sum = 0;
    for (const NoiseOctave& octave : octaves_) sum += octave.weight * octave.at(place);
    return sum / spread_;
  }
  /// Returns ridged noise from 0 to 1, whose high values form sharp crests.
  [[nodiscard]] float ridged(glm::vec2 place) const {
    float sum = 0;
    for (const NoiseOctave& octave : octaves_) {
      const float crest = 1 - std::min(1.0F, std::abs(octave.at(place)));
      sum += octave.weight * crest * crest;
    }
    return sum / weights_;
  }

 private:
  struct NoiseOctave {
    glm::vec2 scale;
    float shear;
    float shift;
    float weight;
    int period;
    std::uint32_t seed;

    [[nodiscard]] float at(glm::vec2 place) const {
      return noise((place * scale) + glm::vec2(shear * place.y, 0) + shift, seed, period);
    }
  };

  std::vector<NoiseOctave> octaves_;
  float weights_ = 0;
  float spread_ = 1;
};

}  // namespace hexmap
