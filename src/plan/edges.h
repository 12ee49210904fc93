#pragma once

#include "plan/neighbourhood.h"

// This file decides what runs across and along the edge between two cells. Both cells get the same answer.

namespace hexmap {

/// A part of a hex's edge. Its two ends are shares of the edge's length, measured clockwise around the hex.
struct EdgeSpan {
  float from = 0;
  float to = 0;

  [[nodiscard]] float middle() const { return (from + to) / 2; }
  [[nodiscard]] float width() const { return to - from; }
};

/// A kind of route that runs across edges, from the middle of one cell to the middle of the next.
struct WayKind {
  float halfWidth;  ///< Half of the way's width, with its verge, as a share of an edge.
};
inline constexpr WayKind kRoadWay{.halfWidth = 0.27F};

/// A kind of obstacle that runs along edges.
struct BarrierKind {
  EdgeSpan gate;      ///< A way passes through this part of the edge.
  EdgeSpan waterGap;  ///< A river passes through this part of the edge.
};
inline constexpr BarrierKind kTownWall{.gate = {0.28F, 0.72F}, .waterGap = {0.22F, 0.78F}};

/// Half of the width of a bridge's deck, as a share of an edge.
inline constexpr float kHalfDeck = 0.33F;

/// The barrier along one edge, and its opening.
struct Barrier {
  const BarrierKind* kind = nullptr;  ///< An edge without a barrier has null here.
  EdgeSpan opening;                   ///< A barrier without an opening has an empty span here.
  bool gate = false;                  ///< The opening is a gate, rather than a gap for a river.

  /// Calls `visit(EdgeSpan)` for each part of the edge that the barrier closes.
  template <class Visit>
  void forEachClosedPart(const Visit& visit) const {
    if (kind == nullptr) return;
    if (opening.from > 0) visit(EdgeSpan{0, opening.from});
    if (opening.to < 1) visit(EdgeSpan{opening.to, 1});
  }
};

/// Everything that crosses or follows one edge of a cell.
struct EdgePlan {
  bool river = false;            ///< A river crosses the edge, where `riverSpanAt` says.
  const WayKind* way = nullptr;  ///< An edge that no way crosses has null here.
  EdgeSpan lane;                 ///< The way crosses this part of the edge, unless it is on a deck.
  bool deck = false;             ///< A bridge's deck crosses the middle of the edge, and carries the way if any.
  Barrier barrier;
};

/// Plans the edge of `own` that faces `direction`. `next` lies beyond that edge, and may be off the map.
EdgePlan planEdge(const HexGrid& grid, const LocatedCell& own, const LocatedCell& next, int direction);

/// Returns the kind of barrier between two neighbours, or null. A town wall parts walled from unwalled cells, and stops
/// at water and at cliffs.
const BarrierKind* barrierKindBetween(const LocatedCell& a, const LocatedCell& b);

/// Returns the barrier alone of what `planEdge` gives. Either cell may be off the map.
Barrier barrierBetween(const LocatedCell& own, const LocatedCell& next, int direction);

/// Returns the part of an edge that a river's channel takes, from bank to bank. A river must cross that edge.
EdgeSpan riverSpanAt(const Map& map, Offset cell, int direction);

}  // namespace hexmap
