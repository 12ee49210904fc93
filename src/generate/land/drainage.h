#pragma once

#include "generate/draft.h"
#include "generate/land/relief.h"

namespace hexmap {

/// The directions and amounts in which rain runs off the land. From every cell listed in `order`, the directions lead
/// to an outlet such as the sea.
struct Drainage {
  /// The direction in which water leaves each cell, plus 1. It is 0 for an outlet, such as the sea.
  PerCellArray<std::uint8_t> outflow;
  PerCellArray<float> flow;  ///< For each cell, the total rainfall on it and on all cells upstream of it.
  /// The index of a cell, and of the neighbour that it drains into.
  struct DrainageLink {
    int from;
    int into;
  };
  /// The draining cells, sorted from the outlets upstream: each comes after the cell that it drains into.
  std::vector<DrainageLink> order;
};

Drainage drain(const WorldDraft& draft, const GroundHeights& relief, const Progress& progress);
/// Erodes the land: lowers each cell toward its downstream neighbour, and more so where more water passes. The flow
/// directions stay the same.
void erode(const WorldDraft& draft, const Drainage& drainage, float strength, PerCellArray<float>& heights);
/// Returns the ground heights with every depression filled to the height at which it would overflow.
PerCellArray<float> filledHeights(const Drainage& drainage, PerCellArray<float> heights);

}  // namespace hexmap
