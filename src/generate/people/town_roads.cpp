#include "generate/people/town_roads.h"

#include <queue>
#include <tuple>

namespace hexmap {

TownRoadBuilder::TownRoadBuilder(WorldDraft& draft)
    : draft_(draft),
      board_(draft.board),
      going_(board_, draft.seedOf(GeneratorStage::kTowns) + 5, 4.2F),
      kinds_(draft.kinds()),
      visits_(board_.size()) {}

int TownRoadBuilder::stepCost(int from, int to, int direction) {
  const HexCell& here = draft_.cells[from];
  const HexCell& there = draft_.cells[to];
  if (hasEdge(here.roads, direction)) return 6;
  RoadSearchNode& visit = visits_[to];
  if (visit.ground == 0) {
    // Noise makes some ground costlier to cross, so that roads bend even on a plain.
    const auto going = static_cast<int>(34 * glm::smoothstep(-0.25F, 0.55F, going_(board_.placeOf(to))));
    visit.ground = static_cast<std::uint8_t>(8 + going + (2 * there.plants) + (there.river != 0 ? 26 : 0) +
                                             (kinds_[there.terrain] == "marsh" ? 14 : 0));
  }
  const RoadSearchNode& last = visits_[from];
  return visit.ground + (standingLevel(here) != standingLevel(there) ? 12 : 0) +
         (last.arrival == direction && last.straight >= 3 ? 7 * last.straight : 0);
}

bool TownRoadBuilder::search(int from, int to) {
  constexpr int kMostSearched = 1500;
  const glm::vec2 goal = board_.placeOf(to);
  const auto left = [&](int index) {
    return static_cast<int>(17 * glm::length(board_.wayBetween(board_.placeOf(index), goal)));
  };
  for (const int index : reached_) visits_[index].cost = 0;
  reached_ = {from};
  visits_[from] = {1};
  using QueuedRoadCell = std::tuple<int, int, int>;
  std::priority_queue<QueuedRoadCell, std::vector<QueuedRoadCell>, std::greater<>> open;
  open.emplace(0, from, 1);
  for (int looked = 0; !open.empty() && looked < kMostSearched; ++looked) {
    const auto [estimate, index, cost] = open.top();
    open.pop();
    if (index == to) return true;
    if (cost != visits_[index].cost) continue;
    board_.forEachNeighbour(index, [&](int direction, int other) {
      const HexCell& there = draft_.cells[other];
      if (!board_.open(other) || there.structure != 0 || !roadRefusal(draft_.cells[index], there).empty()) return;
      const int total = cost + stepCost(index, other, direction);
      RoadSearchNode& visit = visits_[other];
      if (total > UINT16_MAX || (visit.cost != 0 && visit.cost <= total)) return;
      if (visit.cost == 0) reached_.push_back(other);
      const RoadSearchNode& last = visits_[index];
      visit.cost = static_cast<std::uint16_t>(total);
      visit.straight = (last.arrival == direction ? std::min(last.straight + 1, 7) : 1) & 7;
      visit.arrival = direction & 7;
      open.emplace(total + left(other), other, total);
    });
  }
  return false;
}

void TownRoadBuilder::connect(int from, int to) {
  if (!search(from, to)) return;
  for (int index = to; index != from;) {
    const int back = opposite(visits_[index].arrival);
    const int before = board_.next(index, back);
    for (const HexTransform transform : board_.transforms()) {
      draft_.cells[board_.imageOf(index, transform)].roads |= edgeBit(transformed(back, transform));
      draft_.cells[board_.imageOf(before, transform)].roads |= edgeBit(transformed(opposite(back), transform));
    }
    index = before;
  }
}

}  // namespace hexmap
