#pragma once

#include "map/map_change.h"
#include "mesh/lod/tile.h"

// This file holds the one rule for what must be meshed again after an edit. The editor's cache of tiles and the C
// library both follow it. `changeBetween` finds the cells that an edit changed.

namespace hexmap {

/// Returns the rectangles of the map whose ground or scenery may differ after the cells in `changed` have changed.
std::vector<CellRect> cellsToRemesh(const GridShape& shape, std::span<const CellRect> changed);

/// Returns the tiles of every level of detail that may differ after the cells in `changed` have changed. They include
/// the tiles of `cellsToRemesh`. Both maps must have the same shape.
std::vector<Tile> tilesToRebuild(const HexGrid& before, const HexGrid& after, CellRect changed);

/// Returns the rectangles whose exported meshes may differ. Unlike a drawn mesh, an exported one has its skirt cut off
/// under the map's lowest cell, so a new lowest cell changes the whole rim.
std::vector<CellRect> cellsToExportAgain(const Map& before, const Map& after);

}  // namespace hexmap
