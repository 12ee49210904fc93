#pragma once

#include <vector>

#include "map/map.h"

namespace hexmap {

/// It starts with the ground that a blank map has.
Palette usualPalette();

/// Which cells of its rectangle a board has: all, or those of the largest such shape around the middle cell.
enum class Outline : std::uint8_t { kRectangle, kHexagon, kCircle };

/// A level map of the usual palette's first colour.
Map blankMap(GridShape shape, Outline outline = Outline::kRectangle);

/// Of the rectangle that holds a hexagon with that many cells around its middle one.
constexpr int sideForRadius(int radius) { return (2 * radius) + 1; }

}  // namespace hexmap
