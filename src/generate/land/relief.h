#pragma once

#include "generate/draft.h"

namespace hexmap {

/// The generated ground's continuous heights, before they are rounded to whole levels.
struct GroundHeights {
  /// Each height is in levels above `WorldDraft::seaLevel`, and is rounded down to give the cell's level. Negative
  /// heights are sea.
  PerCell<float> heights;
  /// Marks the cells where running water ends. Erosion never cuts the land upstream below them.
  std::vector<bool> outlets;
};

/// Returns the fraction of the land that lakes may cover.
inline double lakeShareOf(const WorldRecipe& recipe) { return recipe.lakes / 8; }

/// Generates the heights of new land, with `lakeShare` more land than the recipe asks for. In a selection, the heights
/// blend into the surrounding ground.
GroundHeights raiseLand(WorldDraft& draft, double lakeShare, const Progress& progress);
/// Takes the heights from the existing cells. Water, rivers and the board's rim become the outlets.
GroundHeights reliefOf(const WorldDraft& draft, const Progress& progress);

}  // namespace hexmap
