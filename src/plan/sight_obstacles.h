#pragma once

#include <cmath>

#include "map/landscape.h"
#include "map/map.h"

// This file says what blocks sight. The Sight tool, the Ruler and the walls of a Foundry scene all follow it.

namespace hexmap {

/// The highest thing in a cell that blocks sight. A bridge's deck never blocks sight.
struct SightObstacle {
  enum class Kind : std::uint8_t { kGround, kStructure, kTrees };

  Kind kind = Kind::kGround;  ///< The surface of water counts as ground.
  double top = -HUGE_VAL;     ///< The obstacle blocks sight up to this level.
};

inline SightObstacle sightObstacleIn(const HexCell& cell, const Rules& rules) {
  constexpr int kLeastDenseWoods = 2;
  if (cell.absent != 0) return {};
  SightObstacle highest{SightObstacle::Kind::kGround, static_cast<double>(surfaceLevel(cell))};
  const auto consider = [&](SightObstacle::Kind kind, double height) {
    if (cell.level() + height > highest.top) highest = {kind, cell.level() + height};
  };
  consider(SightObstacle::Kind::kStructure, cell.structure);
  if (cell.plants >= kLeastDenseWoods) consider(SightObstacle::Kind::kTrees, rules.treeHeight);
  return highest;
}

/// Tells whether an obstacle that rises `height` levels above the ground hides what is behind it from someone who
/// stands on that ground.
inline bool blocksLevelSight(double height, const Rules& rules) { return height > rules.eye; }

}  // namespace hexmap
