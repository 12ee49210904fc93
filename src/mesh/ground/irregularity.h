#pragma once

#include <glm/glm.hpp>

#include "base/hash.h"
#include "hex/plane.h"
#include "map/map.h"
#include "mesh/ground/terraces.h"

// One smooth field of position bends the whole map. Lengths are in radii.
//
// It blends linearly between random knots. A knot moves at most kReach each way and the next is kSpacing away, so no
// direction turns by more than 35 degrees. That keeps every triangle facing up, at the narrowest bridge too.

namespace hexmap {

struct Irregularity {
  static constexpr double kReach = 0.24;
  static constexpr double kSpacing = 1.7;
  static constexpr int kPeriod = 64;     ///< In knots, so that the shaders can hold them all.
  static constexpr float kLift = 0.12F;  ///< How far a top moves up or down, in levels.
  /// No point moves further along the ground than this.
  static constexpr double kFurthest = 0.35;
  /// The field does not repeat with a map that wraps, so it dies away within this distance of the seam.
  static constexpr double kSeamFade = 4;
};

/// From -1 to 1 each way.
inline glm::dvec2 knotAt(int x, int z, std::uint32_t seed) {
  const std::uint32_t bits = hashOf(x & (Irregularity::kPeriod - 1), z & (Irregularity::kPeriod - 1), seed);
  return (glm::dvec2(bits & 0xffffU, bits >> 16U) * (2.0 / 0xffff)) - 1.0;
}

/// Every knot of one seed, with the first row and column again at the end. Hashing them took a third of a pick.
struct Knots {
  static constexpr int kSide = Irregularity::kPeriod + 1;
  std::int64_t seed = -1;
  std::array<glm::vec2, std::size_t{kSide} * kSide> rows{};
};

/// Valid until this thread asks for another seed.
inline const Knots& knotsOf(std::uint32_t seed) {
  thread_local Knots knots;
  if (knots.seed != seed) {
    knots.seed = seed;
    for (int i = 0; i < std::ssize(knots.rows); ++i) knots.rows[i] = knotAt(i % Knots::kSide, i / Knots::kSide, seed);
  }
  return knots;
}

/// Where the map's origin lies in the pattern, in lattice units.
inline glm::dvec2 patternOrigin(const Style& style, Layout layout) {
  return glm::dvec2(style.origin.col, style.origin.row) * glm::dvec2(latticePitch(layout));
}

/// Random-looking bits for a cell, which a crop or a resize does not change. Each `draw` gives others.
inline std::uint32_t patternAt(const Style& style, Offset cell, int draw, std::uint32_t seed) {
  return hashOf(style.origin.col + cell.col + (draw * kMaxMapSide), style.origin.row + cell.row, seed);
}

/// `knots` are those of the style's seed. `place` is in the pattern, not on the map.
[[gnu::always_inline]] inline glm::dvec2 displacement(const Style& style, const Knots& knots, glm::dvec2 place) {
  const double x = (place.x * (1 / Irregularity::kSpacing)) + (4.0 * Irregularity::kPeriod);
  const double z = (place.y * (1 / Irregularity::kSpacing)) + (4.0 * Irregularity::kPeriod);
  // Several times quicker than std::floor.
  const int col = static_cast<int>(x) - (x < 0 ? 1 : 0);
  const int row = static_cast<int>(z) - (z < 0 ? 1 : 0);
  const glm::vec2* north =
      &knots.rows[((row & (Irregularity::kPeriod - 1)) * Knots::kSide) + (col & (Irregularity::kPeriod - 1))];
  const glm::vec2* south = north + Knots::kSide;
  const Lanes near{north[0].x, north[0].y, north[1].x, north[1].y};
  const Lanes sides =
      near + ((Lanes{south[0].x, south[0].y, south[1].x, south[1].y} - near) * static_cast<float>(z - row));
  const double size = Irregularity::kReach * style.irregularity;
  return {(sides[0] + ((sides[2] - sides[0]) * (x - col))) * size,
          (sides[1] + ((sides[3] - sides[1]) * (x - col))) * size};
}

/// The share of the field that is left at `x`, in the first lap of a map that wraps.
inline double fadeToSeam(const GridShape& shape, double x) {
  return std::min(1.0, std::min(x, lapWidth(shape) - x) / Irregularity::kSeamFade);
}

/// How far a place on the map moves.
inline glm::dvec2 displacement(const Map& map, glm::dvec2 place) {
  const GridShape& shape = map.grid.shape();
  if (shape.wrap) place.x = glm::mod(place.x, lapWidth(shape));
  const glm::dvec2 shift = displacement(map.style, knotsOf(map.style.seed),
                                        place + (patternOrigin(map.style, shape.layout) * latticeUnit(shape.layout)));
  return shape.wrap ? shift * fadeToSeam(shape, place.x) : shift;
}

/// The place that the field moves to `place`. `shaders/terrain.vert` does the same.
inline glm::dvec2 undisplaced(const Map& map, glm::dvec2 place) {
  glm::dvec2 guess = place;
  for (int round = 0; round < 3; ++round) guess = place - displacement(map, guess);
  return guess;
}

/// In levels.
inline float liftOf(const Style& style, Offset cell) {
  const float unit = (static_cast<float>(patternAt(style, cell, 0, ~style.seed) >> 16U) * (2.0F / 0xffff)) - 1;
  return unit * Irregularity::kLift * static_cast<float>(style.irregularity);
}

}  // namespace hexmap
