#include "plan/edges.h"

#include <cstdlib>

#include "map/landscape.h"
#include "plan/cell_random.h"

namespace hexmap {
namespace {

/// A road that crosses the same hex edge as a river gets this fraction of the edge, at one end of it.
constexpr float kLaneOnBank = 0.26F;

bool isRiverBetween(const HexCell& own, const HexCell& next, int direction) {
  return flowsToward(own, direction) || flowsToward(next, opposite(direction));
}

/// Tells whether a river flows from `own` to `next`. If the two cells flow into each other, the edge's direction breaks
/// the tie.
bool isUpstream(const HexCell& own, const HexCell& next, int direction) {
  return flowsToward(own, direction) && (direction < 3 || !flowsToward(next, opposite(direction)));
}

/// Returns where a road crosses a hex edge beside a river. It takes the left bank, looking downstream, so that it stays
/// on one side from cell to cell.
EdgeSpan laneOnBank(const HexCell& own, const HexCell& next, int direction) {
  constexpr float kMargin = 0.01F;
  return isUpstream(own, next, direction) ? EdgeSpan{kMargin, kLaneOnBank} : EdgeSpan{1 - kLaneOnBank, 1 - kMargin};
}

const RoadKind* wayAcross(const HexCell& own, int direction) {
  return hasEdge(own.roads, direction) ? &kRoadWay : nullptr;
}

}  // namespace

const BarrierKind* barrierKindBetween(const CellWithPosition& a, const CellWithPosition& b) {
  const bool walled = a.cell.walls != b.cell.walls && a.visible() && b.visible() && a.cell.water + b.cell.water == 0 &&
                      std::abs(a.cell.level() - b.cell.level()) <= 1;
  return walled ? &kTownWall : nullptr;
}

HexEdgeBarrier barrierBetween(const CellWithPosition& own, const CellWithPosition& next, int direction) {
  const BarrierKind* kind = barrierKindBetween(own, next);
  if (kind == nullptr) return {};
  const bool way = wayAcross(own.cell, direction) != nullptr;
  if (!isRiverBetween(own.cell, next.cell, direction)) return {kind, way ? kind->gate : EdgeSpan(), way};
  EdgeSpan gap = kind->waterGap;
  // The wall's gap for a river widens to include the bank that the road runs on.
  if (way) gap = isUpstream(own.cell, next.cell, direction) ? EdgeSpan{0, gap.to} : EdgeSpan{gap.from, 1};
  return {kind, gap};
}

EdgePlan planEdge(const HexGrid& grid, const CellWithPosition& own, const CellWithPosition& next, int direction) {
  EdgePlan edge{.river = next.onMap ? isRiverBetween(own.cell, next.cell, direction)
                                    : own.cell.river != 0 && hasEdge(riverEdges(grid, own.at), direction),
                .way = wayAcross(own.cell, direction),
                .barrier = barrierBetween(own, next, direction)};
  if (edge.way == nullptr) {
    edge.deck = own.hasDeck() && next.hasDeck() && decksJoin(own.cell, next.cell);
    return edge;
  }
  edge.deck = own.hasDeck() || next.hasDeck();
  edge.lane = edge.river ? laneOnBank(own.cell, next.cell, direction)
                         : EdgeSpan{0.5F - edge.way->halfWidth, 0.5F + edge.way->halfWidth};
  return edge;
}

EdgeSpan riverSpanAt(const Map& map, Offset cell, int direction) {
  // These limits on half of a river's width are fractions of a hex edge's length.
  constexpr float kNarrowest = 0.24F;
  constexpr float kWidest = 0.43F;
  constexpr float kWidestNearRoads = 0.35F;
  constexpr float kRoom = 0.45F;
  // A river shifts sideways along a hex edge by up to this fraction of the free space beside it.
  constexpr float kSway = 0.7F;
  const HexGrid& grid = map.grid;
  const HexCell& own = grid.at(cell);
  const std::optional<Offset> next = grid.topology().next(cell, direction);
  const HexCell beyond = next ? grid.at(*next) : HexCell();
  const bool leaves = isUpstream(own, beyond, direction);
  const std::optional<Offset> upstream = leaves ? cell : next;
  const int flow = upstream ? flowThrough(grid, *upstream) : kFullFlow / 2;
  float half = glm::mix(kNarrowest, kWidest, static_cast<float>(flow - 1) / (kFullFlow - 1));
  float middle = 0.5F;
  if (own.roads != 0 || beyond.roads != 0) {
    half = std::min(half, hasEdge(own.roads, direction) ? 0.5F - kLaneOnBank : kWidestNearRoads);
  } else if (upstream) {
    const float sway = signedUnitOf(patternAt(map.style, *upstream, -1, map.style.seed));
    middle += sway * (leaves ? kSway : -kSway) * (kRoom - half);
  }
  return {middle - half, middle + half};
}

}  // namespace hexmap
