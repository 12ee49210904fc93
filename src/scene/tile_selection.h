#pragma once

#include <vector>

#include "mesh/lod/tile.h"
#include "scene/quality.h"
#include "scene/view.h"

namespace hexmap {

/// Cells wider than this many pixels on screen get terraced slopes at any quality setting, even if that exceeds the
/// triangle budget.
inline constexpr double kAlwaysTerracedPixels = 24;

/// Selects the terrain tiles to draw for a view, and their levels of detail, nearest first. They do not overlap, and
/// they cover all ground that is in view or may cast a shadow into view.
std::vector<LodTile> selectTiles(const Map& map, const View& view, const RenderQuality& quality);

/// Returns the on-screen width, in pixels, of the nearest cells that `tiles` draw too coarsely to have trees and other
/// scattered models. The result is 0 if the whole map is always drawn with its models.
double horizonOf(const Map& map, const View& view, const RenderQuality& quality, std::span<const LodTile> tiles);

}  // namespace hexmap
