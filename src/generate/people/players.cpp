#include <ranges>

#include "analysis/search.h"
#include "generate/people/balance.h"
#include "generate/people/people.h"
#include "map/grid_edit.h"

namespace hexmap {
namespace {

/// Starting positions count as fair if the smallest player territory is at least this fraction of the largest.
constexpr double kFairEnough = 0.8;

/// Returns the largest subgroup of the map's symmetry transforms whose size divides the number of players. The identity
/// comes first.
std::vector<HexTransform> twinsFor(const GeneratorCellGrid& board, int players) {
  if (players % board.order() == 0) return board.transforms();
  for (const int count : {3, 2}) {
    std::vector<HexTransform> turns(count);
    for (int i = 0; i < count; ++i) turns[i] = {i * kDirections / count};
    if (players % count == 0 && std::ranges::count(board.transforms(), turns[1]) > 0) return turns;
  }
  return {{}};
}

/// The land that each player reaches from their starting position more cheaply than any other player. It is measured
/// exactly, cell by cell, as `checkMap` does it.
struct PlayerTerritories {
  PlayerTerritories(const WorldDraft& draft, const MovementCosts& movement, std::vector<int> cells,
                    const Progress& progress)
      : starts(std::move(cells)),
        sizes(starts.size()),
        search(std::make_unique<CheapestPathSearch>(draft.map.grid, movement, CheapestPathSearch::CellTagKind::kSeed)) {
    for (int player = 0; player < std::ssize(starts); ++player) search->seed(draft.onMap(starts[player]), player);
    search->run({}, progress);
    forEachIn(search->reached(), [&](Offset cell) {
      if (const int owner = search->tagAt(cell); owner != CheapestPathSearch::kTied) ++sizes[owner];
    });
    evenness = static_cast<double>(std::ranges::min(sizes)) / std::max(std::ranges::max(sizes), 1);
  }
  [[nodiscard]] int ownerOf(Offset cell) const {
    return search->costAt(cell) == kNoStep ? CheapestPathSearch::kTied : search->tagAt(cell);
  }

  std::vector<int> starts;
  std::vector<int> sizes;
  std::unique_ptr<CheapestPathSearch> search;
  double evenness = 0;
};

/// Says whether a map is so large that it gets fewer attempts at fair starting positions, since each attempt searches
/// all of its cells.
bool isLarge(const WorldDraft& draft) { return draft.board.size() > 100'000; }

PlayerTerritories fairestOf(const WorldDraft& draft, const MovementCosts& movement, PlayerStartBalancer& balance,
                            const Progress& progress) {
  const bool large = isLarge(draft);
  const double enough = large ? kFairEnough : 0.88;
  const int rounds = large ? 3 : 9;
  // On a large map, the slow exact measurement of territories runs only on starting positions that are estimated to be
  // fair, unless several attempts find none.
  const auto promising = [&] {
    std::vector<int> starts = balance.improve();
    for (int tried = 0; large && tried < 4 && balance.evenness() < 0.87; ++tried) {
      balance.shuffle();
      starts = balance.improve();
    }
    return starts;
  };
  balance.shuffle();
  PlayerTerritories best(draft, movement, promising(), progress);
  balance.correct(best.sizes);
  for (int round = 1; round < rounds && best.evenness < enough; ++round) {
    if (round % 3 == 0) balance.shuffle();
    PlayerTerritories next(draft, movement, promising(), progress);
    balance.correct(next.sizes);
    if (next.evenness > best.evenness) best = std::move(next);
  }
  return best;
}

/// Makes the players' territories more equal by small random moves of their starting positions. Each move is measured
/// cell by cell, since the estimate by districts is too coarse. No move brings two players much nearer to each other.
PlayerTerritories nudged(const WorldDraft& draft, const MovementCosts& movement, PlayerTerritories best,
                         std::span<const HexTransform> twins, const Progress& progress) {
  const GeneratorCellGrid& board = draft.board;
  const auto nearest = [&](std::span<const int> starts) {
    float least = HUGE_VALF;
    for (std::size_t i = 0; i < starts.size(); ++i) {
      for (const int other : starts.first(i)) least = std::min(least, board.distanceBetween(starts[i], other));
    }
    return least;
  };
  const float least = 0.8F * nearest(best.starts);
  SeededRandom rng(draft.seedOf(GeneratorStage::kPlayers) + 3);
  for (int tries = 2'000'000 / std::max(board.size(), 4000); tries > 0 && best.evenness < kFairEnough; --tries) {
    std::vector<int> starts = best.starts;
    const std::size_t first = rng.below(starts.size() / twins.size()) * twins.size();
    std::vector<int> around;
    board.forEachWithin(starts[first], 1 + static_cast<int>(rng.below(8)), [&](int index, int) {
      if (draft.dry(index) && !isBuiltOn(draft.cells[index]) &&
          best.ownerOf(draft.onMap(index)) != CheapestPathSearch::kTied)
        around.push_back(index);
    });
    // A player may own no cell at all, since another player can tie with them everywhere over roads that cost nothing.
    if (around.empty()) continue;
    const int cell = rng.among(around);
    for (std::size_t twin = 0; twin < twins.size(); ++twin) starts[first + twin] = board.imageOf(cell, twins[twin]);
    if (nearest(starts) < least) continue;
    if (PlayerTerritories next(draft, movement, starts, progress); next.evenness > best.evenness)
      best = std::move(next);
  }
  return best;
}

/// Returns the fairest player territories that can be found, or nothing if the map has no room for all the players.
std::optional<PlayerTerritories> shareOut(const WorldDraft& draft, const MovementCosts& movement,
                                          const TravelDistricts& districts, int players,
                                          std::span<const HexTransform> twins, const Progress& progress) {
  PlayerStartBalancer balance(draft, districts, players, twins, PlayerStartBalancer::StartBalancingGoal::kGoodPlaces);
  if (!balance.possible()) return std::nullopt;
  const auto fairest = [&](PlayerStartBalancer& chosen) {
    return nudged(draft, movement, fairestOf(draft, movement, chosen, progress), twins, progress);
  };
  PlayerTerritories best = fairest(balance);
  if (best.evenness >= kFairEnough) return best;
  PlayerStartBalancer strict(draft, districts, players, twins, PlayerStartBalancer::StartBalancingGoal::kEvenAtAnyCost);
  for (int tried = 0; tried < (isLarge(draft) ? 2 : 3) && best.evenness < kFairEnough; ++tried) {
    PlayerTerritories next = fairest(strict);
    if (next.evenness > best.evenness) best = std::move(next);
  }
  return best;
}

/// Picks cells of one player's territory for resource deposits, the best first: two near the player's start, and the
/// rest further off. Hills, woods and rivers are preferred. `cells` may contain duplicates.
std::vector<int> depositsAmong(const WorldDraft& draft, int start, const std::vector<int>& cells) {
  SortKeysWithIndices ranked;
  for (const int index : cells) {
    const HexCell& cell = draft.cells[index];
    const int land = std::min(cell.level() - draft.seaLevel, 3) + cell.plants + (cell.river != 0 ? 2 : 0);
    ranked.emplace_back(land + static_cast<int>(hashOf(index, 2, draft.recipe.seed) % 12), index);
  }
  std::ranges::sort(ranked);
  std::vector<int> deposits;
  std::vector<bool> crowded(draft.board.size());
  for (const bool near : {true, false}) {
    for (const auto& [worth, index] : ranked | std::views::reverse) {
      const float away = draft.board.distanceBetween(index, start);
      if (away < 1.5F || (away < 3.6F) != near || (near && deposits.size() == 2) || crowded[index]) continue;
      deposits.push_back(index);
      crowded[index] = true;
      draft.board.forEachNeighbour(index, [&](int, int other) { crowded[other] = true; });
    }
  }
  return deposits;
}

/// Adds a data layer named "resources", in which every player's territory gets the same deposits.
void shareResources(WorldDraft& draft, const PlayerTerritories& territories, std::span<const HexTransform> twins) {
  const GeneratorCellGrid& board = draft.board;
  const std::vector<int>& starts = territories.starts;
  const auto bare = [&](int index) { return draft.dry(index) && !isBuiltOn(draft.cells[index]); };
  const double land = draft.dryCount() / static_cast<double>(starts.size());
  auto count = static_cast<std::size_t>(std::clamp(land / 32, 3.0, 2000.0));
  std::vector<int> cells = board.someCells(12 * static_cast<double>(count) / std::max(land, 1.0),
                                           draft.seedOf(GeneratorStage::kPlayers) + 2, bare);
  for (const int start : starts) {
    board.forEachWithin(start, 3, [&](int index, int) {
      if (bare(index)) cells.push_back(index);
    });
  }
  std::vector<std::vector<int>> own(starts.size());
  for (const int index : cells) {
    if (const int owner = territories.ownerOf(draft.onMap(index)); owner != CheapestPathSearch::kTied)
      own[owner].push_back(index);
  }
  for (std::size_t player = 0; player < starts.size(); player += twins.size()) {
    own[player] = depositsAmong(draft, starts[player], own[player]);
    count = std::min(count, own[player].size());
  }
  constexpr std::array<FieldValue, 7> kAmounts{20, 10, 50, 30, 10, 20, 10};
  ChunkTreeBuilder<FieldCells> amounts(board.shape);
  for (std::size_t player = 0; player < starts.size(); ++player) {
    const std::size_t twin = player % twins.size();
    for (std::size_t i = 0; i < count; ++i)
      amounts.at(draft.onMap(board.imageOf(own[player - twin][i], twins[twin]))) = kAmounts[i % kAmounts.size()];
  }
  if (count == 0) draft.shortfalls.emplace_back("There is no room for resources");
  draft.addField({.name = "resources", .kind = FieldKind::kNumber, .cells = std::move(amounts).finish()});
}

}  // namespace

void placePlayers(WorldDraft& draft, const Progress& progress) {
  const int players = draft.recipe.players > 0 ? draft.recipe.players : 2;
  const std::vector<HexTransform> twins = twinsFor(draft.board, players);
  const MovementCosts walking(draft.map);
  std::optional<PlayerTerritories> shared;
  if (!draft.fresh || (draft.recipe.preset != WorldPreset::kIslands && draft.recipe.continents == 1)) {
    const TravelDistricts districts(draft, walking, partOf(progress, 0, 0.3));
    if (!draft.fresh || districts.total.y >= 0.62 * draft.dryCount())
      shared = shareOut(draft, walking, districts, players, twins, partOf(progress, 0.3, 0.6));
  }

  // If a new world's land is split by water, or cannot be shared fairly on foot, the map's movement rules are changed
  // to let players sail.
  Map sailed = draft.map;
  sailed.rules.water = 1;
  const MovementCosts sailing(sailed);
  if (draft.fresh && (!shared || shared->evenness < kFairEnough)) {
    std::optional<PlayerTerritories> bySea =
        shareOut(draft, sailing, TravelDistricts(draft, sailing, partOf(progress, 0.6, 0.8)), players, twins,
                 partOf(progress, 0.8, 1));
    if (bySea && (!shared || bySea->evenness > shared->evenness)) {
      shared = std::move(bySea);
      draft.map.rules = sailed.rules;
    }
  }
  if (!shared) {
    draft.shortfalls.push_back(
        fmt::format("There is no room for {} starts that can reach each other, so there are none", players));
    return;
  }
  const PlayerTerritories& territories = *shared;
  if (territories.evenness < kFairEnough) {
    draft.shortfalls.push_back(
        fmt::format("The starts are not fair: the smallest territory is {:.2f} of the largest. Try another variant, "
                    "fewer players or a larger map",
                    std::floor(100 * territories.evenness) / 100));
  } else if (draft.board.order() > 1 && territories.evenness < 1) {
    draft.shortfalls.push_back(
        fmt::format("This symmetry cannot make {} players equal: the smallest territory is {:.2f} of the largest",
                    players, std::floor(100 * territories.evenness) / 100));
  }
  Markers starts;
  for (int player = 0; player < players; ++player) {
    starts.push_back({draft.onMap(territories.starts[player]),
                      fmt::format("Player {}", player + 1),
                      {{{std::string(kPlayerProperty), std::to_string(player + 1)}}},
                      {.icon = "start", .colour = distinctColour(player)}});
  }
  draft.addMarkers(starts);
  shareResources(draft, territories, twins);
}

}  // namespace hexmap
