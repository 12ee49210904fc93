#pragma once

#include "plan/neighbourhood.h"

// This file decides which rivers, roads and bridges cross the edge between two cells, and which walls run along it.
// Both cells get the same answer.

namespace hexmap {

/// A part of a hex's edge. Its two ends are fractions of the edge's length, measured clockwise around the hex.
struct EdgeSpan {
  float from = 0;
  float to = 0;

  [[nodiscard]] float middle() const { return (from + to) / 2; }
  [[nodiscard]] float width() const { return to - from; }
};

/// A kind of route, such as a road, that crosses hex edges from the middle of one cell to the middle of the next.
struct RoadKind {
  float halfWidth;  ///< Half of the route's width, with its verge, as a fraction of a hex edge.
};
inline constexpr RoadKind kRoadWay{.halfWidth = 0.27F};

/// A kind of obstacle, such as a town wall, that runs along hex edges.
struct BarrierKind {
  EdgeSpan gate;      ///< A road passes through the wall at this part of the hex edge.
  EdgeSpan waterGap;  ///< A river passes through the wall at this part of the hex edge.
};
inline constexpr BarrierKind kTownWall{.gate = {0.28F, 0.72F}, .waterGap = {0.22F, 0.78F}};

/// Half of the width of a bridge's deck, as a fraction of a hex edge.
inline constexpr float kHalfDeck = 0.33F;

/// The wall or other barrier along one hex edge, and its opening.
struct HexEdgeBarrier {
  const BarrierKind* kind = nullptr;  ///< Null if the hex edge has no barrier.
  EdgeSpan opening;                   ///< The gap in the barrier. It is empty if there is none.
  bool gate = false;                  ///< Whether the barrier's opening is a gate, not a gap for a river.

  /// Calls `visit(EdgeSpan)` for each part of the hex edge that the barrier blocks.
  template <class Visit>
  void forEachClosedPart(const Visit& visit) const {
    if (kind == nullptr) return;
    if (opening.from > 0) visit(EdgeSpan{0, opening.from});
    if (opening.to < 1) visit(EdgeSpan{opening.to, 1});
  }
};

/// Everything that crosses or follows one edge of a cell.
struct EdgePlan {
  bool river = false;             ///< Whether a river crosses this hex edge. `riverSpanAt` says where.
  const RoadKind* way = nullptr;  ///< The kind of road that crosses this hex edge, or null.
  EdgeSpan lane;                  ///< The part of the hex edge that the road crosses, unless it is on a bridge.
  bool deck = false;              ///< Whether a bridge crosses the middle of this hex edge. It carries any road.
  HexEdgeBarrier barrier;
};

/// Works out what crosses or follows the edge of the cell `own` that faces `direction`. The neighbour `next` may be off
/// the map.
EdgePlan planEdge(const HexGrid& grid, const CellWithPosition& own, const CellWithPosition& next, int direction);

/// Returns the kind of barrier between two neighbouring cells, or null. A town wall separates walled from unwalled
/// cells, and stops at water and at cliffs.
const BarrierKind* barrierKindBetween(const CellWithPosition& a, const CellWithPosition& b);

/// Returns the barrier between two neighbouring cells, as `planEdge` would. Either cell may be off the map.
HexEdgeBarrier barrierBetween(const CellWithPosition& own, const CellWithPosition& next, int direction);

/// Returns the part of an edge that a river's channel takes, from bank to bank. A river must cross that edge.
EdgeSpan riverSpanAt(const Map& map, Offset cell, int direction);

}  // namespace hexmap
