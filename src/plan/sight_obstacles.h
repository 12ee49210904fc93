#pragma once

#include <cmath>

#include "map/landscape.h"
#include "map/map.h"

// This file holds the one rule for what blocks line of sight. The Sight tool, the Ruler, revealing the fog of war by
// sight and the walls in a Foundry VTT export all follow it.

namespace hexmap {

/// The heights that decide what blocks line of sight, in elevation levels above the ground.
struct SightHeights {
  double eye;
  double trees;
  double townWalls;

  /// Tells whether an obstacle `height` elevation levels tall blocks the view of a person who stands at its foot.
  [[nodiscard]] bool blocks(double height) const { return height > eye; }
};

/// A map's rules give town walls no height, so they block no line of sight.
inline constexpr double kTownWallHeight = 0;

inline SightHeights sightHeightsOf(const GameRules& rules, double townWalls = kTownWallHeight) {
  return {rules.eye, rules.treeHeight, townWalls};
}

/// The highest thing in a cell that blocks sight. A bridge's deck never blocks sight.
struct SightObstacle {
  enum class Kind : std::uint8_t { kGround, kStructure, kTrees };

  Kind kind = Kind::kGround;  ///< What blocks sight in the cell. The surface of water counts as ground.
  double top = -HUGE_VAL;     ///< The obstacle blocks sight up to this elevation level.
};

inline SightObstacle sightObstacleIn(const HexCell& cell, const SightHeights& heights) {
  constexpr int kLeastDenseWoods = 2;
  if (cell.absent != 0) return {};
  SightObstacle highest{SightObstacle::Kind::kGround, static_cast<double>(surfaceLevel(cell))};
  const auto consider = [&](SightObstacle::Kind kind, double height) {
    if (cell.level() + height > highest.top) highest = {kind, cell.level() + height};
  };
  consider(SightObstacle::Kind::kStructure, cell.structure);
  if (cell.plants >= kLeastDenseWoods) consider(SightObstacle::Kind::kTrees, heights.trees);
  return highest;
}

}  // namespace hexmap
