#pragma once

#include "generate/draft.h"

namespace hexmap {

/// The generated ground's continuous heights, before they are rounded to whole elevation levels.
struct GroundHeights {
  /// Each cell's height in elevation levels above `WorldDraft::seaLevel`. It is rounded down to give the cell's level.
  /// Negative heights are sea.
  PerCellArray<float> heights;
  /// Marks the cells where running water ends, such as the sea. Erosion never cuts the land upstream of such a cell
  /// below that cell's height.
  std::vector<bool> outlets;
};

/// Returns the fraction of the land that lakes may cover.
inline double lakeShareOf(const WorldRecipe& recipe) { return recipe.lakes / 8; }

/// Generates the ground heights of new land. It makes more land than the settings ask for, since lakes will cover the
/// fraction `lakeShare`. If only selected cells are generated, their heights blend into the surrounding ground.
GroundHeights raiseLand(WorldDraft& draft, double lakeShare, const Progress& progress);
/// Reads the ground heights from an existing map's cells. Water, rivers and the edge of the generated area become the
/// outlets, where running water ends.
GroundHeights reliefOf(const WorldDraft& draft, const Progress& progress);

}  // namespace hexmap
