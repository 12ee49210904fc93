#include "generate/lanes.h"

#include <climits>
#include <map>
#include <queue>

#include "hex/shapes.h"
#include "map/landscape.h"

namespace hexmap {
namespace {

constexpr int kLeastCost = 6;
constexpr int kMostSearched = 900;

int stepCost(const HexCell& from, const HexCell& to) {
  return 10 + (from.level() != to.level() ? 6 : 0) + (to.river != 0 ? 12 : 0) + to.plants;
}

/// What is known of each cell, kept only for the chunks that the search reaches.
class Visits {
 public:
  struct Visit {
    int cost = INT_MAX;
    int arrival = 0;  ///< The direction of the last step.
  };

  Visit& at(Offset cell) {
    if (last_ == nullptr || chunkOf(cell) != lastPlace_) last_ = &chunks_[lastPlace_ = chunkOf(cell)];
    return (*last_)[slotOf(cell)];
  }

 private:
  using Block = std::array<Visit, std::tuple_size_v<ChunkCells>>;
  std::map<Offset, Block> chunks_;
  Offset lastPlace_;
  Block* last_ = nullptr;
};

}  // namespace

std::vector<Offset> findLane(const HexGrid& grid, Offset from, Offset to) {
  const Layout layout = grid.layout();
  const Axial goal = toAxial(layout, to);
  const auto leastLeft = [&](Offset cell) { return kLeastCost * distance(toAxial(layout, cell), goal); };
  Visits visits;
  using Entry = std::pair<int, Offset>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  visits.at(from).cost = 0;
  if (grid.at(to).water == 0) open.emplace(leastLeft(from), from);

  for (int looked = 0; !open.empty() && looked < kMostSearched;) {
    const auto [estimate, cell] = open.top();
    open.pop();
    const int cost = visits.at(cell).cost;
    if (estimate != cost + leastLeft(cell)) continue;
    if (cell == to) {
      std::vector<Offset> route{cell};
      while (route.back() != from)
        route.push_back(*grid.topology().next(route.back(), opposite(visits.at(route.back()).arrival)));
      std::ranges::reverse(route);
      return route;
    }
    ++looked;
    const HexCell& here = grid.at(cell);
    grid.topology().forEachNeighbour(cell, [&](int direction, Offset next) {
      if (!roadRefusal(here, grid.at(next)).empty()) return;
      const int total = cost + stepCost(here, grid.at(next));
      if (Visits::Visit& visit = visits.at(next); total < visit.cost) {
        visit = {total, direction};
        open.emplace(total + leastLeft(next), next);
      }
    });
  }
  return {};
}

}  // namespace hexmap
