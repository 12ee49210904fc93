#pragma once

#include "generate/draft.h"
#include "generate/land/relief.h"

namespace hexmap {

/// The directions in which rain runs off the land. From every cell in `order`, they lead to an outlet such as the sea.
struct Drainage {
  PerCell<std::uint8_t> outflow;  ///< The direction in which water leaves each cell, plus 1. An outlet has 0.
  PerCell<float> flow;            ///< The total rain on all cells that drain through each cell.
  /// The index of a cell, and of the neighbour that it drains into.
  struct DownstreamStep {
    int from;
    int into;
  };
  std::vector<DownstreamStep>
      order;  ///< The cells from the outlets upstream: each comes after the one that it drains into.
};

Drainage drain(const WorldDraft& draft, const GroundHeights& relief, const Progress& progress);
/// Lowers each cell toward the one downstream, and more so where more water passes. The flow directions stay the same.
void erode(const WorldDraft& draft, const Drainage& drainage, float strength, PerCell<float>& heights);
/// Returns the heights with every hollow filled to its brim.
PerCell<float> filledHeights(const Drainage& drainage, PerCell<float> heights);

}  // namespace hexmap
