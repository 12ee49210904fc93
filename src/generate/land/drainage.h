#pragma once

#include "generate/draft.h"
#include "generate/land/relief.h"

namespace hexmap {

/// Where water goes. From every cell in `order`, the directions lead to an outlet without `filled` ever rising.
struct Drainage {
  PerCell<std::uint8_t> outflow;  ///< 1 + a direction, or 0 at an outlet.
  PerCell<float> flow;            ///< The rain on all cells that drain through this one.
  /// Indices of a cell and the one that it drains into.
  struct Step {
    int from;
    int into;
  };
  std::vector<Step> order;  ///< Each cell comes after the one that it drains into.
};

Drainage drain(const Draft& draft, const Relief& relief, const Progress& progress);
/// Cuts each cell toward the one below it, the more the more water passes. The water keeps its ways.
void erode(const Draft& draft, const Drainage& drainage, float strength, PerCell<float>& heights);
/// The heights with every hollow filled to its brim.
PerCell<float> filledHeights(const Drainage& drainage, PerCell<float> heights);

}  // namespace hexmap
