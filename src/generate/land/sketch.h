#pragma once

#include "generate/board.h"
#include "generate/draft.h"

namespace hexmap {

/// A low-resolution draft of a world's coasts and mountain ranges, on a grid of at most about 20,000 cells. The costly
/// shaping is done at that size, and the result is scaled up to the map's size.
struct CoarseWorld {
  explicit CoarseWorld(WorldDraft& draft, double landShare);

  /// Interpolates per-cell `values` at a position given as fractions of the low-resolution grid's width and height.
  [[nodiscard]] float sample(const PerCellArray<float>& values, glm::vec2 share) const;

  GeneratorCellGrid board;
  /// The linear scale of the low-resolution grid, relative to a world of 80 x 60 cells.
  float unit;
  PerCellArray<float> inland;  ///< Each cell's distance from the coast, in hex steps. It is negative at sea.
  PerCellArray<float> verge;   ///< Each cell's nearness to the generated area's edge: 1 on it, and 0 five cells in.
  PerCellArray<float> ranges;  ///< The height of the mountain ranges at each cell, from 0 to 1.
};

/// Returns the grid size of the low-resolution draft for a map of this shape. A world generated at that size gets the
/// same coasts and mountain ranges as the full-size one.
GridShape sketchShapeOf(const GridShape& shape);

/// Decides which cells of a generated world are land: exactly the fraction `share` of them, if there is room.
PerCellArray<std::uint8_t> growLand(const GeneratorCellGrid& board, const WorldRecipe& recipe, double share,
                                    std::uint32_t seed);
/// Generates mountain ranges with passes through them, and returns their height at each cell, from 0 to 1.
PerCellArray<float> raiseRanges(const CoarseWorld& sketch, const WorldRecipe& recipe, std::uint32_t seed);

}  // namespace hexmap
