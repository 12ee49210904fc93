#pragma once

#include <vector>

#include "mesh/lod/tile.h"
#include "scene/quality.h"
#include "scene/view.h"

namespace hexmap {

/// Cells wider than this on screen show their terraces at any quality, whatever it costs.
inline constexpr double kAlwaysTerracedPixels = 24;

/// The tiles that a view should show, nearest first. They do not overlap, and they cover all ground that is in sight
/// or may cast a shadow on it.
std::vector<Tile> selectTiles(const Map& map, const View& view, const Quality& quality);

/// How wide the nearest cells that have no props look, among the selected `tiles`. It is 0 where all will always have.
double horizonOf(const Map& map, const View& view, const Quality& quality, std::span<const Tile> tiles);

}  // namespace hexmap
