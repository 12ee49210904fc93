#pragma once

#include <glm/glm.hpp>

#include "base/hash.h"
#include "hex/plane.h"
#include "map/map.h"
#include "mesh/ground/terraces.h"
#include "plan/cell_random.h"

// Irregularity is one smooth displacement field that bends the whole map. Lengths are in hex radii.
//
// The displacement is interpolated linearly between random knots on a square grid. A knot moves at most kReach each way
// and knots are kSpacing apart, so no direction turns by more than 35 degrees. Every ground triangle therefore keeps
// facing up, even in the narrowest gap between two cells.

namespace hexmap {

struct GroundDisplacementNoise {
  static constexpr double kReach = 0.24;
  static constexpr double kSpacing = 1.7;
  /// The displacement noise repeats after this many grid points, so that one texture can hold them all.
  static constexpr int kPeriod = 64;
  /// Irregularity raises or lowers a cell by at most this many elevation levels.
  static constexpr float kLift = 0.12F;
  /// Irregularity moves no point further than this horizontally, in hex radii.
  static constexpr double kFurthest = 0.35;
  /// The displacement noise does not tile with a wrapping map, so it fades out within this many hex radii of the line
  /// where the map wraps.
  static constexpr double kSeamFade = 4;
};

/// Returns the random displacement at one point of the noise grid, from -1 to 1 along each axis.
inline glm::dvec2 knotAt(int x, int z, std::uint32_t seed) {
  const std::uint32_t bits =
      hashOf(x & (GroundDisplacementNoise::kPeriod - 1), z & (GroundDisplacementNoise::kPeriod - 1), seed);
  return (glm::dvec2(bits & 0xffffU, bits >> 16U) * (2.0 / 0xffff)) - 1.0;
}

/// A cache of the displacement noise grid for one seed, with the first row and column repeated at the end. Without the
/// cache, hashing the noise takes a third of the time of mouse picking.
struct NoiseGridCache {
  static constexpr int kSide = GroundDisplacementNoise::kPeriod + 1;
  std::int64_t seed = -1;
  std::array<glm::vec2, std::size_t{kSide} * kSide> rows{};
};

/// Returns the cached noise grid for a seed. The reference is valid until the same thread asks for another seed.
inline const NoiseGridCache& knotsOf(std::uint32_t seed) {
  thread_local NoiseGridCache knots;
  if (knots.seed != seed) {
    knots.seed = seed;
    for (int i = 0; i < std::ssize(knots.rows); ++i)
      knots.rows[i] = knotAt(i % NoiseGridCache::kSide, i / NoiseGridCache::kSide, seed);
  }
  return knots;
}

/// Returns where the map's origin lies in the displacement noise, in hex lattice units.
inline glm::dvec2 patternOrigin(const GeometryStyle& style, Layout layout) {
  return glm::dvec2(style.origin.col, style.origin.row) * glm::dvec2(latticePitch(layout));
}

/// Samples the displacement noise. `knots` must come from the style's seed. `place` is in noise coordinates, not map
/// coordinates.
[[gnu::always_inline]] inline glm::dvec2 displacement(const GeometryStyle& style, const NoiseGridCache& knots,
                                                      glm::dvec2 place) {
  const double x = (place.x * (1 / GroundDisplacementNoise::kSpacing)) + (4.0 * GroundDisplacementNoise::kPeriod);
  const double z = (place.y * (1 / GroundDisplacementNoise::kSpacing)) + (4.0 * GroundDisplacementNoise::kPeriod);
  // Truncating is several times quicker than std::floor.
  const int col = static_cast<int>(x) - (x < 0 ? 1 : 0);
  const int row = static_cast<int>(z) - (z < 0 ? 1 : 0);
  const glm::vec2* north = &knots.rows[((row & (GroundDisplacementNoise::kPeriod - 1)) * NoiseGridCache::kSide) +
                                       (col & (GroundDisplacementNoise::kPeriod - 1))];
  const glm::vec2* south = north + NoiseGridCache::kSide;
  const Float4 near{north[0].x, north[0].y, north[1].x, north[1].y};
  const Float4 sides =
      near + ((Float4{south[0].x, south[0].y, south[1].x, south[1].y} - near) * static_cast<float>(z - row));
  const double size = GroundDisplacementNoise::kReach * style.irregularity;
  return {(sides[0] + ((sides[2] - sides[0]) * (x - col))) * size,
          (sides[1] + ((sides[3] - sides[1]) * (x - col))) * size};
}

/// Returns the factor, from 0 to 1, that fades the displacement noise out near the line where a map wraps. `x` must lie
/// in the map's first repeat.
inline double fadeToSeam(const GridShape& shape, double x) {
  return std::min(1.0, std::min(x, lapWidth(shape) - x) / GroundDisplacementNoise::kSeamFade);
}

/// Returns the horizontal displacement that the irregularity setting gives a point on the map, in hex radii.
inline glm::dvec2 displacement(const Map& map, glm::dvec2 place) {
  const GridShape& shape = map.grid.shape();
  if (shape.wrap) place.x = glm::mod(place.x, lapWidth(shape));
  const glm::dvec2 shift = displacement(map.style, knotsOf(map.style.seed),
                                        place + (patternOrigin(map.style, shape.layout) * latticeUnit(shape.layout)));
  return shape.wrap ? shift * fadeToSeam(shape, place.x) : shift;
}

/// Inverts the map's displacement noise: returns the point that is displaced to `place`. `shaders/terrain.vert` does
/// the same.
inline glm::dvec2 undisplaced(const Map& map, glm::dvec2 place) {
  constexpr int kRounds = 3;
  glm::dvec2 guess = place;
  for (int round = 0; round < kRounds; ++round) guess = place - displacement(map, guess);
  return guess;
}

/// Returns a cell's random height offset from the irregularity setting, in elevation levels.
inline float liftOf(const GeometryStyle& style, Offset cell) {
  return signedUnitOf(patternAt(style, cell, 0, ~style.seed)) * GroundDisplacementNoise::kLift *
         static_cast<float>(style.irregularity);
}

}  // namespace hexmap
