#pragma once

#include <span>
#include <string_view>

#include "edit/symmetry.h"
#include "map/grid.h"

namespace hexmap {

enum class PathKind : std::uint8_t {
  kRiver,
  kRoad,    ///< A road gets a bridge where it crosses water or a gorge.
  kBridge,  ///< A bridge keeps the level of its first cell, on a deck wherever the ground is lower.
};

struct DrawnPath {
  HexGrid grid;
  std::string_view refusal;  ///< The reason why a step of the path could not be drawn. It is empty if all were drawn.
};

/// Draws a river, road or bridge along `cells` and along their symmetric copies. The cells are adjacent and may lie off
/// the map. A river flows in their order, and replaces one that flowed the other way. If `mask` is not empty, steps
/// that start outside it are skipped.
DrawnPath drawPath(const HexGrid& grid, PathKind kind, std::span<const Axial> cells, const Symmetry& symmetry,
                   const CellSet& mask);

/// Removes the rivers, roads or bridges that cross an edge of `cells`. Removing a road also removes its bridge deck.
HexGrid erasePaths(const HexGrid& grid, const CellSet& cells, PathKind kind);

/// Returns whether a river that is dragged from one cell to another is being drawn upstream from its mouth: out of the
/// sea, or out of a lake and up by more than one level.
bool startsAtMouth(const HexGrid& grid, Offset from, Offset to);

}  // namespace hexmap
