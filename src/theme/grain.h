#pragma once

#include "map/sprite.h"
#include "theme/model.h"

namespace hexmap {

/// The procedural textures that hexmap generates itself. A material may use any of them up to `kPlates`.
enum class GrainPattern : std::uint8_t {
  kPlain,
  kGrass,
  kLeaves,
  kSand,
  kEarth,
  kRock,
  kSnow,
  kMarsh,
  kPaving,
  kIce,
  kLava,
  kPlates,
  kCliff,
  kCanopy,
  kWater
};
inline constexpr std::array<std::string_view, 12> kGrainNames{"plain", "grass", "leaves", "sand", "earth", "rock",
                                                              "snow",  "marsh", "paving", "ice",  "lava",  "plates"};

// A ground texture tiles in both directions. Each colour channel holds half of what it adds to the terrain's colour,
// with 128 for no change, and alpha says how much the ground glows. So the mean colour of the ground stays the
// palette's.

/// Generates a square ground texture. The water's texture instead holds three patterns, one in each channel: a net of
/// light, a slow swell, and dashes.
Sprite grainPicture(GrainPattern grain, int side);
/// Converts a square picture into a ground texture, which holds each pixel's difference from the colour `usual`.
Sprite grainPicture(const Sprite& square, Colour usual);

}  // namespace hexmap
