#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "mesh/mesh.h"

namespace hexmap {

enum class Model : std::uint8_t {
  kPine,
  kOak,
  kPoplar,
  kCottage,
  kHouse,
  kHall,
  kWheat,
  kCrops,
  kWall,
  kGate,
  kWallEnds,
  kPost,
  kTower,
  kBridge,
  kCastle,
  kTemple,
  kGreatTree
};
inline constexpr std::array<std::string_view, 17> kModelNames{
    "pine", "oak",       "poplar", "cottage", "house",  "hall",   "wheat",  "crops",     "wall",
    "gate", "wall ends", "post",   "tower",   "bridge", "castle", "temple", "great tree"};

/// Cells narrower than this on screen get the simpler models.
inline constexpr double kDetailedPropPixels = 28;

/// No prop stands higher above its place than this, in radii, or reaches further to any side.
inline constexpr double kPropHeight = 2.2;
inline constexpr double kPropReach = 1.1;

/// A model stands on the origin, and is sized in radii for a solid factor of 0.75. Below the origin its y is in levels,
/// so that foundations reach the ground at any step height. Walls and bridges run from x = -0.5 to 0.5.
const Mesh& meshOf(Model model, bool detailed);

/// From its origin to the furthest point of the detailed model, leaving out how far it goes down.
float radiusOf(Model model);

}  // namespace hexmap
