#pragma once

#include <optional>

#include "plan/edges.h"
#include "plan/neighbourhood.h"
#include "plan/river_plan.h"
#include "plan/road_plan.h"

namespace hexmap {

/// The deck of a raised bridge in one cell.
struct DeckPlan {
  /// A platform is a hexagon of this size, as a share of the cell's top.
  static constexpr float kPlatformSize = 2 * kHalfDeck;

  /// A deck that crosses exactly two edges is one curved span. Any other deck is a platform in the middle of the
  /// cell, with a straight arm to each edge that it crosses.
  std::optional<RoadCurve> span;
};

/// Where the rivers, roads, bridges and walls of one cell lie. The 3D mesh, the chart, the print and the Tiled tiles
/// all draw this plan, and decide none of it themselves.
struct CellPlan {
  std::array<EdgePlan, kDirections> edges;
  RiverPlan river;
  bool flowing = false;  ///< The river's water shows. In a lake and in fog, its channel is only a furrow in the ground.
  RoadPlan roads;
  std::optional<DeckPlan> deck;
};

/// Plans the cell `cells.own` on a top of the given shape. The shape moves the curves, but changes no decision about
/// what crosses an edge, which roads join, or where there is a bridge.
CellPlan planCell(const Map& map, const Neighbourhood& cells, const TopOutline& top);

}  // namespace hexmap
