#include "generate/land/waters.h"

#include <ranges>

#include "generate/noise.h"

namespace hexmap {
namespace {

/// Returns the least flow of water through a cell that gives the cell a river.
float riverFlowOf(const WorldDraft& draft) {
  const double rivers = draft.recipe.rivers;
  // On a map with little land, less water gathers before it reaches the sea, so a smaller flow counts as a river.
  const double reach = 0.35 + (0.75 * draft.dryCount() / std::max(draft.board.openCount(), 1));
  return rivers > 0
             ? (3.5F + (0.14F * draft.featureSize)) * static_cast<float>(reach / (0.03 + (rivers * rivers * 1.6)))
             : HUGE_VALF;
}

/// Lowers a cell's ground by `depth`, and fills it with water up to its former surface.
void digPool(HexCell& cell, int depth = 1) {
  const int surface = surfaceLevel(cell);
  cell.setLevel(surface - depth);
  setSurface(cell, surface);
  cell.plants = 0;
}

/// Returns the threshold that about `count` of `values` exceed, estimated from a sample of about 65,000 values.
float exceededBy(const PerCellArray<float>& values, double count) {
  const std::size_t step = (values.size() / 65'536) | 1U;
  std::vector<float> some;
  for (std::size_t i = 0; i < values.size(); i += step) some.push_back(values[i]);
  const auto place = std::min(static_cast<std::ptrdiff_t>(count / static_cast<double>(step)), std::ssize(some) - 1);
  std::ranges::nth_element(some, some.begin() + place, std::greater());
  return some[place];
}

/// Says whether a river that leaves a cell in `direction` keeps the map symmetric. On a mirror axis, a river must run
/// along the axis.
bool runsEvenly(const GeneratorCellGrid& board, int index, int direction) {
  return std::ranges::all_of(board.transforms(), [&](HexTransform transform) {
    return board.imageOf(index, transform) != index || transformed(direction, transform) == direction;
  });
}

class RiverDeltaBuilder {
 public:
  explicit RiverDeltaBuilder(WorldDraft& draft) : draft_(draft), board_(draft.board), marsh_(draft.terrain("marsh")) {}

  void build(const Drainage& drainage, int mouth) {
    int apex = mouth;
    for (int step = 0; step < 2; ++step) {
      int main = apex;
      board_.forEachNeighbour(apex, [&](int direction, int other) {
        if (flowsToward(draft_.cells[other], opposite(direction)) && low(other) &&
            (main == apex || drainage.flow[other] > drainage.flow[main]))
          main = other;
      });
      apex = main;
    }
    if (apex == mouth || !low(mouth)) return;
    for (const int middle : {apex, mouth}) {
      board_.forEachWithin(middle, 2, [&](int index, int steps) {
        if (low(index) && (steps < 2 || hashOf(index, 0, draft_.recipe.seed) % 3 != 0))
          draft_.cells[index].terrain = marsh_;
      });
    }
    if (board_.order() > 1) return;
    // A river can leave a cell in only one direction, so a delta forks by way of a lagoon of two cells.
    for (int arm = 0; arm < kDirections * kDirections; ++arm) {
      if (fork(apex, board_.next(apex, arm / kDirections), arm % kDirections)) return;
    }
  }

 private:
  [[nodiscard]] bool low(int index) const {
    const HexCell& cell = draft_.cells[index];
    return board_.open(index) && cell.water == 0 && cell.level() == draft_.seaLevel && cell.roads == 0 &&
           !isBuiltOn(cell);
  }

  bool fork(int apex, int side, int direction) {
    std::vector<int> arm;
    int index = side;
    for (; index != GeneratorCellGrid::kOff && low(index) && draft_.cells[index].river == 0 && arm.size() < 5;
         index = board_.next(index, direction))
      arm.push_back(index);
    if (arm.size() < 2 || index == GeneratorCellGrid::kOff || !draft_.sea(index)) return false;
    bool inland = true;
    for (const int lagoon : {apex, side})
      board_.forEachNeighbour(lagoon, [&](int, int other) { inland = inland && draft_.dry(other); });
    if (!inland) return false;
    for (const int each : arm) {
      draft_.cells[each].river = (1 + direction) & 7;
      draft_.cells[each].terrain = marsh_;
    }
    for (const int lagoon : {apex, side}) digPool(draft_.cells[lagoon]);
    return true;
  }

  WorldDraft& draft_;
  const GeneratorCellGrid& board_;
  std::uint8_t marsh_;
};

}  // namespace

void digLakes(WorldDraft& draft, const Drainage& drainage, const PerCellArray<float>& heights,
              const PerCellArray<float>& filled, const Progress& progress) {
  if (draft.recipe.lakes == 0) return;
  const GeneratorCellGrid& board = draft.board;
  const FractalNoise basins(board, draft.seedOf(GeneratorStage::kRivers), std::min(0.36F * draft.featureSize, 40.0F), 4,
                            0.45F);
  constexpr float kNever = -100;
  PerCellArray<float> scores(board.size(), kNever);
  const float river = 3 + (0.4F * draft.featureSize);
  board.forEachOpen([&](Offset cell, int index) {
    // A cell can become a lake only if all its neighbours are dry and no lower.
    bool held = drainage.outflow[index] != 0;
    if (held)
      board.forEachNeighbour(index, [&](int, int other) {
        held = held && draft.dry(other) && draft.cells[other].level() >= draft.cells[index].level();
      });
    if (!held) return;
    const float flow = drainage.flow[index];
    scores[index] =
        basins(board.placeOf(cell)) + std::min(0.6F, filled[index] - heights[index]) + (0.15F * flow / (flow + river));
  });
  board.evenOut(scores, progress);
  const double land = draft.dryCount();
  const double spare = std::max(0.0, land - (draft.recipe.land * board.openCount()));
  const float least = std::max(exceededBy(scores, draft.fresh ? spare : lakeShareOf(draft.recipe) * land), kNever);
  board.forEachOpen([&](Offset, int index) {
    if (scores[index] > least)
      digPool(draft.cells[index], std::min(3, 1 + static_cast<int>(2.5F * (scores[index] - least))));
  });
}

void floodHollows(WorldDraft& draft, const Drainage& drainage, PerCellArray<float> heights) {
  PerCellArray<float> filled = filledHeights(drainage, heights);
  PerCellArray<float> depths(heights.size());
  for (const auto [index, into] : drainage.order)
    depths[index] = std::floor(filled[index]) - std::floor(heights[index]);
  // Every lake's surface is lowered by `fall`, so that lakes cover only the requested share of the land. Then the
  // ground is cut down, working downstream, so that no cell stands above the water that flows into it.
  const float fall = exceededBy(depths, lakeShareOf(draft.recipe) * static_cast<double>(drainage.order.size()));
  const float river = riverFlowOf(draft);
  for (const auto [index, into] : drainage.order | std::views::reverse) {
    filled[index] = std::max(heights[index], filled[index] - fall);
    if (drainage.flow[index] >= river || std::floor(filled[index]) > std::floor(heights[index]))
      heights[into] = std::min(heights[into], filled[index]);
    HexCell& cell = draft.cells[index];
    if (!draft.board.open(index) || cell.roads != 0 || isBuiltOn(cell)) continue;
    cell.setLevel(std::min(cell.level(), draft.seaLevel + static_cast<int>(std::floor(heights[index]))));
    setSurface(cell, draft.seaLevel + static_cast<int>(std::floor(filled[index])));
    if (cell.water > 0) cell.plants = 0;
  }
}

void addRivers(WorldDraft& draft, const Drainage& drainage) {
  const GeneratorCellGrid& board = draft.board;
  const float river = riverFlowOf(draft);
  std::vector<int> flowing;
  for (int index = 0; index < board.size(); ++index) {
    if (drainage.flow[index] < river || drainage.outflow[index] == 0 || !board.open(index) ||
        draft.cells[index].structure != 0)
      continue;
    if (runsEvenly(board, index, drainage.outflow[index] - 1)) {
      flowing.push_back(index);
    } else if (draft.dry(index)) {
      digPool(draft.cells[index]);
    }
  }
  std::vector<int> mouths;
  for (const int index : flowing) {
    const int into = board.next(index, drainage.outflow[index] - 1);
    // A lake's cell gets a river only where that river leaves the lake.
    if (draft.dry(index) || draft.dry(into)) draft.cells[index].river = drainage.outflow[index] & 7;
    if (drainage.outflow[into] == 0 && draft.sea(into) && drainage.flow[index] > 4 * river) mouths.push_back(index);
  }
  if (mouths.empty()) return;
  RiverDeltaBuilder delta(draft);
  for (const int mouth : mouths) delta.build(drainage, mouth);
}

void endRivers(WorldDraft& draft, const Drainage& drainage) {
  const GeneratorCellGrid& board = draft.board;
  const Topology topology = draft.map.grid.topology();
  for (int index = 0; index < board.size(); ++index) {
    HexCell& cell = draft.cells[index];
    if (cell.river == 0 || cell.river != drainage.outflow[index] || !board.open(index)) continue;
    const int into = board.next(index, cell.river - 1);
    HexCell& next = draft.cells[into];
    if (next.water > 0 || next.river != 0) continue;
    for (const int turn : {0, 1, -1, 2, -2}) {
      const int out = turned(cell.river - 1, turn);
      if (next.river == 0 && board.open(into) && !topology.next(draft.onMap(into), out)) next.river = (1 + out) & 7;
    }
    if (next.river != 0 || cell.roads != 0 || isBuiltOn(cell)) continue;
    cell.river = 0;
    if (cell.water == 0) digPool(cell);
  }
}

}  // namespace hexmap
