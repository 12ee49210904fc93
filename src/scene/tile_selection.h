#pragma once

#include <vector>

#include "mesh/lod/tile.h"
#include "scene/quality.h"
#include "scene/view.h"

namespace hexmap {

/// Cells wider than this on screen show their terraces at any quality, whatever it costs.
inline constexpr double kAlwaysTerracedPixels = 24;

/// Returns the tiles that a view should show, nearest first. They do not overlap, and they cover all ground that is in
/// sight or may cast a shadow into sight.
std::vector<Tile> selectTiles(const Map& map, const View& view, const Quality& quality);

/// Returns the width on screen, in pixels, of the nearest cells that `tiles` draw without props. The result is 0 if
/// every cell always has its props.
double horizonOf(const Map& map, const View& view, const Quality& quality, std::span<const Tile> tiles);

}  // namespace hexmap
