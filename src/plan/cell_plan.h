#pragma once

#include <optional>

#include "plan/edges.h"
#include "plan/neighbourhood.h"
#include "plan/river_plan.h"
#include "plan/road_plan.h"

namespace hexmap {

/// The deck of a raised bridge in one cell.
struct BridgePlan {
  /// The hexagonal platform at a bridge's junction or end has this size, as a fraction of the cell's flat top.
  static constexpr float kPlatformSize = 2 * kHalfDeck;

  /// A bridge that crosses exactly two of a cell's edges is one curved span. Any other bridge has no span, but a
  /// platform in the middle of the cell, with a straight arm to each edge that it crosses.
  std::optional<RoadCurve> span;
};

/// The 2D layout of one cell's rivers, roads, bridges and walls. The 3D mesh, the 2D chart, the 3D print and the Tiled
/// export all draw this layout, and decide none of it themselves.
struct CellPlan {
  std::array<EdgePlan, kDirections> edges;
  RiverPlan river;
  /// Whether the river's water is drawn. Under a lake and in the fog of war, only its channel is.
  bool flowing = false;
  RoadPlan roads;
  std::optional<BridgePlan> deck;
};

/// Lays out the rivers, roads, bridges and walls of `cells.own` within the hexagon `top`. The hexagon's shape moves the
/// curves, but does not affect what crosses an edge, which roads join, or where there is a bridge.
CellPlan planCell(const Map& map, const Neighbourhood& cells, const HexTopOutline& top);

}  // namespace hexmap
