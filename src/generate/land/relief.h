#pragma once

#include "generate/draft.h"

namespace hexmap {

/// The ground before it is cut into levels.
struct Relief {
  /// In levels above `Draft::seaLevel`, so that a cell's level is its height rounded down. Below 0 is the sea.
  PerCell<float> heights;
  /// Where running water ends. What drains into one is never cut below it.
  std::vector<bool> outlets;
};

/// The share of the land that lakes may cover.
inline double lakeShareOf(const WorldRecipe& recipe) { return recipe.lakes / 8; }

/// New land, with `lakeShare` more than was asked for. In a selection it rises or falls to what lies around.
Relief raiseLand(Draft& draft, double lakeShare, const Progress& progress);
/// Of the cells as they are. Water, rivers and the rim are the outlets.
Relief reliefOf(const Draft& draft, const Progress& progress);

}  // namespace hexmap
