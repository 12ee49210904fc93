#pragma once

#include "generate/board.h"
#include "generate/draft.h"

namespace hexmap {

/// A world's coasts and mountain ranges at low resolution, on a board of at most about 20,000 cells. They are designed
/// with care at that size, and then scaled up to the real board.
struct CoarseWorld {
  explicit CoarseWorld(WorldDraft& draft, double landShare);

  /// Interpolates `values` at a position that is given as a fraction of the board's width and height.
  [[nodiscard]] float sample(const PerCell<float>& values, glm::vec2 share) const;

  GeneratorBoard board;
  /// The scale of the coarse board: how many of its cells across match one cell of an 80 x 60 world.
  float unit;
  PerCell<float> inland;  ///< Each cell's distance from the coast, in steps. It is negative at sea.
  PerCell<float> verge;   ///< Each cell's nearness to the board's rim: 1 on the rim, falling to 0 a few steps in.
  PerCell<float> ranges;  ///< The height of the mountains, from 0 to 1.
};

/// Returns the size of the coarse board for a map's shape. A world of that size gets the same coasts and ranges.
GridShape sketchShapeOf(const GridShape& shape);

/// Decides which cells are land. Exactly `share` of them are, if there is room.
PerCell<std::uint8_t> growLand(const GeneratorBoard& board, const WorldRecipe& recipe, double share,
                               std::uint32_t seed);
/// Returns the heights of mountain ranges, with passes through them, from 0 to 1.
PerCell<float> raiseRanges(const CoarseWorld& sketch, const WorldRecipe& recipe, std::uint32_t seed);

}  // namespace hexmap
