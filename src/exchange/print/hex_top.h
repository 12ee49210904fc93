#pragma once

#include "exchange/print/print_plan.h"
#include "hex/coords.h"

namespace hexmap {

/// For each direction, the points of a hex's outline from that edge's first corner up to its second. Two hexes agree
/// on those that they share. An edge without a road or a river has three, and then its last two are level.
using HexOutline = std::array<std::vector<glm::dvec3>, kDirections>;

/// Appends all of a cell that is seen from above, which has no overhang.
HexOutline addHexTop(const PrintPlan& plan, Offset cell, Facets& facets);

/// Whether a road, a deck or a river crosses that edge.
bool hasLane(const PrintPlan& plan, Offset cell, int direction);

}  // namespace hexmap
