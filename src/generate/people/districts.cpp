#include "generate/people/districts.h"

#include <queue>
#include <tuple>

#include "generate/people/claims.h"

namespace hexmap {
namespace {

/// Travel costs are scaled to integers, such that one step on the cheapest terrain costs this much.
constexpr int kParts = 4;
constexpr int kDearestStep = 250;

}  // namespace

TravelDistricts::TravelDistricts(const WorldDraft& draft, const MovementCosts& movement, const Progress& progress) {
  const GeneratorCellGrid& board = draft.board;
  constexpr double kWanted = 800;
  const double room = draft.map.rules.water ? board.openCount() : draft.dryCount();
  const auto mayEnter = [&](int index) { return movement.mayEnter(draft.cells[index]); };
  if (room < 20 * kWanted) {
    middles = board.someCells(kWanted / std::max(room, 1.0), draft.seedOf(GeneratorStage::kPlayers), mayEnter);
  } else {
    // On a large map the districts' centres lie on a coarser hex grid, so that distances between districts across open
    // sea match the distances between cells. On a small map such a regular grid would cause ties.
    spacing = static_cast<int>(std::lround(std::sqrt(room / kWanted)));
    const Axial centre = toAxial(board.shape.layout, board.shape.bounds().middle());
    middles = board.someCells(1, 0, [&](int index) {
      const Axial place = toAxial(board.shape.layout, board.cellOf(index)) - centre;
      return place.r % spacing == 0 && place.q % spacing == 0 && mayEnter(index);
    });
  }
  middles.resize(std::min<std::size_t>(middles.size(), CheapestSourceCell::kMostSeeds));
  const double perPart = kParts / movement.cheapestTerrain();
  const auto cost = [&](int from, int to, int direction) {
    const double step = movement.cost(draft.cells[from], draft.cells[to], direction);
    return step == kNoStep ? 0 : static_cast<int>(std::clamp(step * perPart, 1.0, 1.0 * kDearestStep));
  };
  const PerCellArray<CheapestSourceCell> claims = claimFrom(board, middles, kDearestStep, cost, progress);

  std::vector<glm::ivec2> counts(middles.size());
  ways.resize(middles.size());
  for (int index = 0; index < board.size(); ++index) {
    const CheapestSourceCell own = claims[index];
    if (!own.made()) continue;
    counts[own.seed] += glm::ivec2(1, draft.dry(index) ? 1 : 0);
    board.forEachNeighbour(index, [&](int direction, int other) {
      const CheapestSourceCell next = claims[other];
      const int step = next.seed != own.seed && next.made() ? cost(index, other, direction) : 0;
      if (step == 0) return;
      const DistrictLink way{static_cast<int>(next.seed), static_cast<float>(own.cost + step + next.cost) / kParts};
      const auto known = std::ranges::find(ways[own.seed], way.to, &DistrictLink::to);
      if (known == ways[own.seed].end()) {
        ways[own.seed].push_back(way);
      } else {
        known->cost = std::min(known->cost, way.cost);
      }
    });
  }

  std::vector<bool> seen(middles.size());
  for (int first = 0; first < std::ssize(middles); ++first) {
    if (seen[first]) continue;
    const std::vector<float> costs = costsFrom(first);
    std::vector<glm::vec2> part(middles.size());
    glm::vec2 sum(0);
    for (std::size_t i = 0; i < costs.size(); ++i) {
      if (costs[i] == HUGE_VALF) continue;
      seen[i] = true;
      sum += part[i] = counts[i];
    }
    if (first == 0 || sum.y > total.y) std::tie(sizes, total) = std::pair(part, sum);
  }
}

std::vector<float> TravelDistricts::costsFrom(int district) const {
  std::vector<float> costs(middles.size(), HUGE_VALF);
  using CostAndDistrict = std::pair<float, int>;
  std::priority_queue<CostAndDistrict, std::vector<CostAndDistrict>, std::greater<>> open;
  open.emplace(costs[district] = 0, district);
  while (!open.empty()) {
    const auto [cost, from] = open.top();
    open.pop();
    if (cost > costs[from]) continue;
    for (const DistrictLink& way : ways[from]) {
      if (cost + way.cost < costs[way.to]) open.emplace(costs[way.to] = cost + way.cost, way.to);
    }
  }
  return costs;
}

}  // namespace hexmap
