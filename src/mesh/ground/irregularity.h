#pragma once

#include <glm/glm.hpp>

#include "base/hash.h"
#include "hex/plane.h"
#include "map/map.h"
#include "mesh/ground/terraces.h"
#include "plan/cell_random.h"

// Irregularity is one smooth displacement field that bends the whole map. Lengths are in radii.
//
// The field blends linearly between random knots on a square grid. A knot moves at most kReach each way and the next
// knot is kSpacing away, so no direction turns by more than 35 degrees. Every triangle therefore keeps facing up, even
// in the narrowest gap between two tops.

namespace hexmap {

struct Irregularity {
  static constexpr double kReach = 0.24;
  static constexpr double kSpacing = 1.7;
  /// The field repeats after this many knots, so that a texture can hold them all.
  static constexpr int kPeriod = 64;
  static constexpr float kLift = 0.12F;  ///< How far a top moves up or down, in levels.
  /// No point moves further along the ground than this.
  static constexpr double kFurthest = 0.35;
  /// The field does not repeat with a map that wraps, so it dies away within this distance of the seam.
  static constexpr double kSeamFade = 4;
};

/// Returns the random displacement of one knot, from -1 to 1 along each axis.
inline glm::dvec2 knotAt(int x, int z, std::uint32_t seed) {
  const std::uint32_t bits = hashOf(x & (Irregularity::kPeriod - 1), z & (Irregularity::kPeriod - 1), seed);
  return (glm::dvec2(bits & 0xffffU, bits >> 16U) * (2.0 / 0xffff)) - 1.0;
}

/// A cache of every knot of one seed, with the first row and column repeated at the end. Without the cache, hashing the
/// knots takes a third of the time of picking.
struct NoiseKnots {
  static constexpr int kSide = Irregularity::kPeriod + 1;
  std::int64_t seed = -1;
  std::array<glm::vec2, std::size_t{kSide} * kSide> rows{};
};

/// The result is valid until the same thread asks for another seed.
inline const NoiseKnots& knotsOf(std::uint32_t seed) {
  thread_local NoiseKnots knots;
  if (knots.seed != seed) {
    knots.seed = seed;
    for (int i = 0; i < std::ssize(knots.rows); ++i)
      knots.rows[i] = knotAt(i % NoiseKnots::kSide, i / NoiseKnots::kSide, seed);
  }
  return knots;
}

/// Returns where the map's origin lies in the random pattern, in lattice units.
inline glm::dvec2 patternOrigin(const GeometryStyle& style, Layout layout) {
  return glm::dvec2(style.origin.col, style.origin.row) * glm::dvec2(latticePitch(layout));
}

/// `knots` are those of the style's seed. `place` is in the pattern, not on the map.
[[gnu::always_inline]] inline glm::dvec2 displacement(const GeometryStyle& style, const NoiseKnots& knots,
                                                      glm::dvec2 place) {
  const double x = (place.x * (1 / Irregularity::kSpacing)) + (4.0 * Irregularity::kPeriod);
  const double z = (place.y * (1 / Irregularity::kSpacing)) + (4.0 * Irregularity::kPeriod);
  // Truncating is several times quicker than std::floor.
  const int col = static_cast<int>(x) - (x < 0 ? 1 : 0);
  const int row = static_cast<int>(z) - (z < 0 ? 1 : 0);
  const glm::vec2* north =
      &knots.rows[((row & (Irregularity::kPeriod - 1)) * NoiseKnots::kSide) + (col & (Irregularity::kPeriod - 1))];
  const glm::vec2* south = north + NoiseKnots::kSide;
  const Float4 near{north[0].x, north[0].y, north[1].x, north[1].y};
  const Float4 sides =
      near + ((Float4{south[0].x, south[0].y, south[1].x, south[1].y} - near) * static_cast<float>(z - row));
  const double size = Irregularity::kReach * style.irregularity;
  return {(sides[0] + ((sides[2] - sides[0]) * (x - col))) * size,
          (sides[1] + ((sides[3] - sides[1]) * (x - col))) * size};
}

/// Returns the share of the displacement that is left at `x`, in the first lap of a map that wraps.
inline double fadeToSeam(const GridShape& shape, double x) {
  return std::min(1.0, std::min(x, lapWidth(shape) - x) / Irregularity::kSeamFade);
}

/// Returns how far irregularity moves a place on the map.
inline glm::dvec2 displacement(const Map& map, glm::dvec2 place) {
  const GridShape& shape = map.grid.shape();
  if (shape.wrap) place.x = glm::mod(place.x, lapWidth(shape));
  const glm::dvec2 shift = displacement(map.style, knotsOf(map.style.seed),
                                        place + (patternOrigin(map.style, shape.layout) * latticeUnit(shape.layout)));
  return shape.wrap ? shift * fadeToSeam(shape, place.x) : shift;
}

/// Returns the place that irregularity moves to `place`. `shaders/terrain.vert` does the same.
inline glm::dvec2 undisplaced(const Map& map, glm::dvec2 place) {
  constexpr int kRounds = 3;
  glm::dvec2 guess = place;
  for (int round = 0; round < kRounds; ++round) guess = place - displacement(map, guess);
  return guess;
}

/// Returns how many levels irregularity raises a cell's top.
inline float liftOf(const GeometryStyle& style, Offset cell) {
  return signedUnitOf(patternAt(style, cell, 0, ~style.seed)) * Irregularity::kLift *
         static_cast<float>(style.irregularity);
}

}  // namespace hexmap
