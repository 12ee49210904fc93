#pragma once

#include "map/map_change.h"
#include "mesh/lod/tile.h"

// This file decides which meshes must be rebuilt after an edit, for both the editor's tile cache and the C library.
// `changeBetween` finds the cells that an edit changed.

namespace hexmap {

/// Returns the rectangles of the map whose ground or scenery may differ after the cells in `changed` have changed.
std::vector<CellRect> cellsToRemesh(const GridShape& shape, std::span<const CellRect> changed);

/// Returns the tiles of every level of detail that may differ after the cells in `changed` have changed. They include
/// the tiles of `cellsToRemesh`. Both maps must have the same shape.
std::vector<LodTile> tilesToRebuild(const HexGrid& before, const HexGrid& after, CellRect changed);

/// Returns the rectangles of cells whose exported meshes may differ between two versions of a map. An export cuts off
/// the soil wall around the map just under the lowest cell, so a new lowest cell changes the map's whole border.
std::vector<CellRect> cellsToExportAgain(const Map& before, const Map& after);

}  // namespace hexmap
