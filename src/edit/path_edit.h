#pragma once

#include <span>
#include <string_view>

#include "edit/symmetry.h"
#include "map/grid.h"

namespace hexmap {

enum class RiverOrRoad : std::uint8_t {
  kRiver,
  kRoad,    ///< A road gets a bridge where it crosses water or a gorge.
  kBridge,  ///< A bridge stays at its first cell's elevation, with a deck wherever the ground is lower.
};

struct RiverOrRoadEditResult {
  HexGrid grid;
  std::string_view refusal;  ///< Why part of the river or road could not be drawn. It is empty on success.
};

/// Draws a river, road or bridge along `cells` and along their symmetric copies. Consecutive cells must be adjacent,
/// and may lie off the map. A river flows from the first cell to the last, and replaces one that flowed the other way.
/// If `mask` is not empty, segments that start outside it are skipped.
RiverOrRoadEditResult drawPath(const HexGrid& grid, RiverOrRoad kind, std::span<const Axial> cells,
                               const Symmetry& symmetry, const CellSet& mask);

/// Removes the rivers, roads or bridges that cross an edge of `cells`. Removing a road also removes its bridge deck.
HexGrid erasePaths(const HexGrid& grid, const CellSet& cells, RiverOrRoad kind);

/// Returns whether a river that is dragged from one cell to another is being drawn upstream from its mouth: out of the
/// sea, or out of a lake and up by more than one level.
bool startsAtMouth(const HexGrid& grid, Offset from, Offset to);

}  // namespace hexmap
