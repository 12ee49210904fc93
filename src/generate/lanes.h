#pragma once

#include "map/grid.h"

namespace hexmap {

/// The way for a road between two towns, with both ends, that keeps off cliffs and water; empty if there is none
/// nearby. It gives up early and needs no palette, since a world has tens of thousands of them.
std::vector<Offset> findLane(const HexGrid& grid, Offset from, Offset to);

}  // namespace hexmap
