#pragma once

#include "exchange/print/print_settings.h"
#include "hex/coords.h"

namespace hexmap {

/// The points of a printed hex's outline for each direction, from that edge's first corner up to its second. Two hexes
/// agree on the points that they share. An edge without a road or a river has three points, and its last two are level.
using HexOutline = std::array<std::vector<glm::dvec3>, kDirections>;

/// Appends every facet of a cell that is seen from above. None of them overhangs.
HexOutline addHexTop(const PrintSettings& settings, Offset cell, Facets& facets);

/// Tells whether a printed road, deck or river crosses an edge of a cell.
bool hasLane(const PrintSettings& settings, Offset cell, int direction);

}  // namespace hexmap
