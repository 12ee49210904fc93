#pragma once

#include "map/sprite.h"
#include "theme/model.h"

namespace hexmap {

/// The procedural textures that hexmap generates. A theme's materials may use those from `kPlain` to `kPlates`.
enum class ProceduralTextureKind : std::uint8_t {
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

// A ground texture tiles in both directions. Each colour channel holds half of an offset that is added to the terrain's
// colour, with 128 for no change. The offsets average to zero, so the ground's mean colour is the terrain's palette
// colour. Alpha says how much the ground glows.

/// Generates a square ground texture. The texture for `kWater` instead holds one pattern in each colour channel:
/// caustics, a slow swell, and dashes.
RgbaImage grainPicture(ProceduralTextureKind grain, int side);
/// Converts a square picture into a ground texture, which holds each pixel's difference from the colour `usual`.
RgbaImage grainPicture(const RgbaImage& square, Colour usual);

}  // namespace hexmap
