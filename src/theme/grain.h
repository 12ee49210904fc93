#pragma once

#include "map/sprite.h"
#include "theme/model.h"

namespace hexmap {

/// The patterns that hexmap draws itself. A material may have any up to `kPlates`.
enum class Grain : std::uint8_t {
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

// A picture of grain repeats both ways. Each channel holds half of what it adds to a colour, from 128 for nothing, and
// the opacity how much it glows. So the mean of the ground stays its palette's colour.

/// That of water holds three patterns instead: a net of light, a slow swell, and dashes.
Sprite grainPicture(Grain grain, int side);
/// How a picture differs from its `usual` colour.
Sprite grainPicture(const Sprite& square, Colour usual);

}  // namespace hexmap
