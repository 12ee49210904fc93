#include "generate/people/town_sites.h"

#include <iterator>

#include "generate/noise.h"
#include "generate/seeded_random.h"

namespace hexmap {
namespace {

/// Says whether a cell is a mountain pass: the ground rises on two opposite sides of it, and does not rise in the two
/// directions between them.
bool isPass(const WorldDraft& draft, int index) {
  const auto rise = [&](int direction, int steps) {
    const int other = draft.board.beyond(index, {kSteps[direction].q * steps, kSteps[direction].r * steps});
    return other == GeneratorCellGrid::kOff ? 0 : surfaceLevel(draft.cells[other]) - draft.cells[index].level();
  };
  const auto walled = [&](int direction) { return std::max(rise(direction, 3), rise(direction, 4)) >= 3; };
  for (int axis = 0; axis < 3; ++axis) {
    if (!walled(axis) || !walled(axis + 3)) continue;
    if (std::min(rise(axis + 1, 4), rise(axis + 2, 4)) <= 0 &&
        std::min(rise(turned(axis, 4), 4), rise(turned(axis, 5), 4)) <= 0)
      return true;
  }
  return false;
}

/// Returns the land feature, such as a harbour or a ford, that would explain a town on a cell, or nothing if the cell
/// has no room for a town.
std::optional<TownLocationKind> settingOf(const WorldDraft& draft, int index) {
  const GeneratorCellGrid& board = draft.board;
  const HexCell& cell = draft.cells[index];
  int room = 0;
  TownLocationKind best = TownLocationKind::kInland;
  board.forEachNeighbour(index, [&](int, int other) {
    const HexCell& next = draft.cells[other];
    if (next.absent != 0 || std::abs(surfaceLevel(next) - cell.level()) > 1) return;
    room += next.water == 0 ? 1 : 0;
    if (next.water > 0) {
      int shelter = 0;
      board.forEachNeighbour(other, [&](int, int around) { shelter += draft.dry(around) ? 1 : 0; });
      if (shelter >= 3) best = std::max(best, draft.sea(other) ? TownLocationKind::kHarbour : TownLocationKind::kLake);
    } else if (next.river != 0) {
      const int below = board.next(other, next.river - 1);
      best = std::max(best, below != GeneratorCellGrid::kOff && draft.sea(below) ? TownLocationKind::kMouth
                                                                                 : TownLocationKind::kFord);
    }
  });
  // A town must lie two cells inside the map's edge, so that its farms are on the map too.
  const auto inside = [&](Axial step) {
    const int other = board.beyond(index, step + step);
    return other != GeneratorCellGrid::kOff && draft.cells[other].absent == 0;
  };
  if (room < 3 || (board.openCount() > 200 && !std::ranges::all_of(kSteps, inside))) return std::nullopt;
  return best < TownLocationKind::kPass && isPass(draft, index) ? TownLocationKind::kPass : best;
}

}  // namespace

int fertilityOf(std::string_view kind) {
  constexpr std::array<std::string_view, 6> kBarren{"rock", "snow", "ice", "lava", "basalt", "marsh"};
  constexpr std::array<std::string_view, 4> kRich{"grass", "meadow", "forest", "farmland"};
  if (std::ranges::count(kBarren, kind) > 0) return 0;
  if (kind == "desert" || kind == "tundra" || kind == "earth") return 1;
  return std::ranges::count(kRich, kind) > 0 ? 5 : 3;
}

std::vector<TownSite> findTownSites(const WorldDraft& draft, double share, const Progress& progress) {
  const GeneratorCellGrid& board = draft.board;
  const std::uint32_t seed = draft.seedOf(GeneratorStage::kTowns);
  std::vector<int> fertility;
  std::ranges::transform(draft.kinds(), std::back_inserter(fertility), fertilityOf);
  const std::vector<int> cells = board.someCells(share, seed, [&](int index) {
    const HexCell& cell = draft.cells[index];
    return cell.water + cell.river == 0 && !isBuiltOn(cell) && board.sourceOf(index).first == index;
  });
  // This noise makes towns cluster in some parts of the world, and leaves other parts wild.
  const FractalNoise fortune(board, seed + 1, std::min(draft.featureSize, 110.0F));
  std::vector<TownSite> sites(cells.size(), {.appeal = -HUGE_VALF});
  constexpr std::size_t kBatch = 1024;
  const auto judge = [&](std::size_t batch) {
    for (std::size_t i = batch * kBatch; i < std::min(cells.size(), (batch + 1) * kBatch); ++i) {
      constexpr std::array<float, 6> kWorth{0, 4.5F, 5.5F, 4.5F, 7, 8};
      const std::optional<TownLocationKind> setting = settingOf(draft, cells[i]);
      if (!setting) continue;
      const int soil = fertility[draft.cells[cells[i]].terrain];
      sites[i] = {cells[i], *setting,
                  kWorth[static_cast<std::size_t>(*setting)] + static_cast<float>(soil == 0 ? -9 : soil) +
                      (9 * fortune(board.placeOf(cells[i]))) + (4 * SeededRandom::shareOf(hashOf(cells[i], 1, seed)))};
    }
  };
  parallelFor((cells.size() + kBatch - 1) / kBatch, judge, progress);
  SortKeysWithIndices ranked;
  for (int i = 0; i < std::ssize(sites); ++i) {
    if (sites[i].appeal != -HUGE_VALF) ranked.emplace_back(sites[i].appeal, i);
  }
  std::ranges::sort(ranked);
  std::vector<TownSite> best(ranked.size());
  std::ranges::transform(ranked, best.rbegin(), [&](const auto& each) { return sites[each.second]; });
  return best;
}

}  // namespace hexmap
