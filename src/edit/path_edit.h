#pragma once

#include <span>
#include <string_view>

#include "edit/symmetry.h"
#include "map/grid.h"

namespace hexmap {

enum class PathKind : std::uint8_t {
  kRiver,
  kRoad,    ///< It gets a bridge where it crosses water or a gorge.
  kBridge,  ///< A road that keeps the level of its first cell, on a deck wherever the ground is lower.
};

struct DrawnPath {
  HexGrid grid;
  std::string_view refusal;  ///< Why some step was left out; empty if none was.
};

/// Draws each step along `cells`, which are adjacent and may lie off the map, and its images. A river flows in their
/// order, and takes the place of one that flowed the other way. Steps that start outside a `mask` that is not empty
/// are left out.
DrawnPath drawPath(const HexGrid& grid, PathKind kind, std::span<const Axial> cells, const Symmetry& symmetry,
                   const CellSet& mask);

/// Removes all of that kind that crosses an edge of `cells`. Their decks go with their roads.
HexGrid erasePaths(const HexGrid& grid, const CellSet& cells, PathKind kind);

/// Whether a river that is dragged from one cell to another is being drawn from its mouth: out of the sea, or out of a
/// lake and up more than a bank.
bool startsAtMouth(const HexGrid& grid, Offset from, Offset to);

}  // namespace hexmap
