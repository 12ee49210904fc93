#pragma once

#include <vector>

#include "map/map.h"

namespace hexmap {

/// The default list of terrains. Its first entry is the terrain that covers a blank map.
Palette usualPalette();

/// The outline of a new map: a full rectangle, or the largest hexagon or circle that fits in that rectangle.
enum class MapOutline : std::uint8_t { kRectangle, kHexagon, kCircle };

/// Makes a flat map that is covered with the first terrain of the default palette.
Map blankMap(GridShape shape, MapOutline outline = MapOutline::kRectangle);

/// The width and height of a map that holds a hexagon of `radius` rings around its middle cell.
constexpr int sideForRadius(int radius) { return (2 * radius) + 1; }

}  // namespace hexmap
