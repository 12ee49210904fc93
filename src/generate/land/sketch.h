#pragma once

#include "generate/board.h"
#include "generate/draft.h"

namespace hexmap {

/// A world's large forms, on a board of at most about 20,000 cells. They are drawn with care there, and spread over
/// the real board afterwards.
struct Sketch {
  explicit Sketch(Draft& draft, double landShare);

  /// Of `values`, at a place that is given as a share of the board's width and height.
  [[nodiscard]] float sample(const PerCell<float>& values, glm::vec2 share) const;

  Board board;
  /// The cells that stand for one of a world of 80 x 60.
  float unit;
  PerCell<float> inland;  ///< The steps from the coast; below 0 at sea.
  PerCell<float> verge;   ///< From 1 on the board's rim to 0 a few steps in.
  PerCell<float> ranges;  ///< The height of the mountains, from 0 to 1.
};

/// That of the sketch of a board. A world of this shape has the same coasts and ranges.
GridShape sketchShapeOf(const GridShape& shape);

/// Whether each cell is land. Exactly as many are as `share` asks, if there is room for them.
PerCell<std::uint8_t> growLand(const Board& board, const WorldRecipe& recipe, double share, std::uint32_t seed);
/// Lines of mountains, with passes through them.
PerCell<float> raiseRanges(const Sketch& sketch, const WorldRecipe& recipe, std::uint32_t seed);

}  // namespace hexmap
