#include "plan/cell_plan.h"

#include <bit>

#include "map/landscape.h"

namespace hexmap {
namespace {

BridgePlan planDeck(unsigned edges, const HexTopOutline& top) {
  if (std::popcount(edges) != 2) return {};
  const int from = std::countr_zero(edges);
  const int to = std::countr_zero(edges & (edges - 1));
  return {RoadCurve{{top.onEdge(from, 0.5F), top.inward(from), top.onEdge(to, 0.5F), top.inward(to)},
                    kHalfDeck * glm::vec2(top.edgeLength(from), top.edgeLength(to))}};
}

}  // namespace

CellPlan planCell(const Map& map, const Neighbourhood& cells, const HexTopOutline& top) {
  const CellWithPosition& own = cells.own;
  CellPlan plan;
  unsigned rivers = 0;
  unsigned decks = 0;
  for (int d = 0; d < kDirections; ++d) {
    plan.edges[d] = planEdge(map.grid, own, cells.next[d], d);
    if (plan.edges[d].river) rivers |= edgeBit(d);
    if (plan.edges[d].deck) decks |= edgeBit(d);
  }
  if (rivers != 0) plan.river = planRiver(map, own.at, rivers, top);
  plan.flowing = rivers != 0 && own.cell.water == 0 && !own.fog;
  if (own.hasDeck()) {
    plan.deck = planDeck(decks, top);
  } else if (own.cell.roads != 0 && !own.fog) {
    RoadLayoutArea standard{regularTop(map.grid.layout())};
    if (plan.flowing) standard.channels = planRiver(map, own.at, rivers, standard.top).footprint();
    plan.roads = planRoads(own.cell, plan.edges, standard, top);
  }
  return plan;
}

}  // namespace hexmap
