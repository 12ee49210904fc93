#pragma once

#include "exchange/print/print_settings.h"
#include "hex/coords.h"

namespace hexmap {

/// The points of a 3D-printed hex's outline, for each of its six edges. An edge's list includes its first corner but
/// not its second. Neighbouring hexes agree on the points that they share. An edge without a road or a river has three
/// points, of which the last two are equally high.
using PrintedHexOutline = std::array<std::vector<glm::dvec3>, kDirections>;

/// Appends the triangles of a 3D-printed hex's upper surface, none of which overhangs. Returns the hex's outline.
PrintedHexOutline addHexTop(const Print3dSettings& settings, Offset cell, Print3dTriangles& facets);

/// Says whether a 3D-printed road, bridge deck or river crosses the given edge of a cell.
bool hasLane(const Print3dSettings& settings, Offset cell, int direction);

}  // namespace hexmap
