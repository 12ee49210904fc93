#include "generate/people/balance.h"

#include <tuple>

#include "generate/people/town_sites.h"

namespace hexmap {
namespace {

/// Rates a cell as a player's starting position: higher if it is fertile and has level ground all round, and 0 if
/// nobody should start there.
int comfortAt(const WorldDraft& draft, const std::vector<std::string_view>& kinds, int index) {
  const HexCell& cell = draft.cells[index];
  if (cell.water > 0 || isBuiltOn(cell)) return 0;
  int room = 0;
  draft.board.forEachWithin(index, 2, [&](int other, int steps) {
    const HexCell& next = draft.cells[other];
    room += draft.dry(other) && next.walls == 0 && std::abs(next.level() - cell.level()) <= steps ? 1 : 0;
  });
  return 1 + room + std::min(2 * fertilityOf(kinds[cell.terrain]), 6);
}

}  // namespace

PlayerStartBalancer::PlayerStartBalancer(const WorldDraft& draft, const TravelDistricts& districts, int players,
                                         std::span<const HexTransform> twins, StartBalancingGoal aim)
    : board_(draft.board),
      districts_(districts),
      players_(players),
      twins_(static_cast<int>(twins.size())),
      rng_(draft.seedOf(GeneratorStage::kPlayers) + 1) {
  const std::vector<int>& middles = districts.middles;
  const auto districtOf = [&](int cell) { return std::ranges::lower_bound(middles, cell) - middles.begin(); };
  const auto usable = [&](int cell) {
    return std::ranges::binary_search(middles, cell) && districts.sizes[districtOf(cell)].x > 0;
  };
  const std::vector<std::string_view> kinds = draft.kinds();
  const auto imagesOf = [&](int cell) {
    std::vector<int> cells;
    for (const HexTransform twin : twins) cells.push_back(board_.imageOf(cell, twin));
    return cells;
  };
  SortKeysWithIndices ranked;
  for (const int cell : middles) {
    const std::vector<int> cells = imagesOf(cell);
    const int comfort = comfortAt(draft, kinds, cell);
    // Random low bits in the sort key break ties between equally good cells.
    if (comfort > 0 && std::ranges::min(cells) == cell && std::ranges::count(cells, cell) == 1 &&
        std::ranges::all_of(cells, usable))
      ranked.emplace_back((comfort * 0x1p32) + rng_.bits(), cell);
  }
  std::ranges::sort(ranked);
  std::ranges::reverse(ranked);
  constexpr std::size_t kMostStarts = 180;
  // Only the better half of the rated cells become candidates for a player's start, unless that leaves too few.
  const std::size_t good = std::max<std::size_t>(ranked.size() / 2, 16 * players / twins_);
  choices_.resize(aim == StartBalancingGoal::kGoodPlaces ? std::min({ranked.size(), good, kMostStarts / twins_})
                                                         : ranked.size());
  parallelFor(choices_.size(), [&](std::size_t i) {
    StartCandidate& choice = choices_[i] = {imagesOf(ranked[i].second), std::vector(middles.size(), HUGE_VALF),
                                            std::vector<std::uint8_t>(middles.size())};
    for (std::size_t twin = 0; twin < choice.cells.size(); ++twin) {
      const std::vector<float> costs = districts.costsFrom(static_cast<int>(districtOf(choice.cells[twin])));
      for (std::size_t k = 0; k < costs.size(); ++k) {
        if (costs[k] < choice.costs[k])
          std::tie(choice.costs[k], choice.which[k]) = std::pair(costs[k], static_cast<std::uint8_t>(twin));
      }
    }
  });
}

void PlayerStartBalancer::shuffle() {
  errors_ = {};
  seats_.clear();
  while (std::ssize(seats_) * twins_ < players_) {
    if (const std::size_t choice = rng_.below(choices_.size()); std::ranges::count(seats_, choice) == 0)
      seats_.push_back(choice);
  }
}

PlayerStartBalancer::DistrictOwners PlayerStartBalancer::ownersWithout(std::size_t seat) const {
  DistrictOwners owners{std::vector(districts_.middles.size(), HUGE_VALF),
                        std::vector<std::uint8_t>(districts_.middles.size())};
  for (std::size_t other = 0; other < seats_.size(); ++other) {
    const StartCandidate& choice = choices_[seats_[other]];
    for (std::size_t k = 0; k < owners.costs.size() && other != seat; ++k) {
      if (choice.costs[k] < owners.costs[k])
        std::tie(owners.costs[k], owners.players[k]) =
            std::pair(choice.costs[k], static_cast<std::uint8_t>((other * twins_) + choice.which[k]));
    }
  }
  return owners;
}

PlayerStartBalancer::ScoredTerritories PlayerStartBalancer::outcomeOf(const DistrictOwners& others,
                                                                      std::size_t seat) const {
  const StartCandidate& choice = choices_[seats_[seat]];
  ScoredTerritories outcome;
  float way = 0;
  // On a hex grid, a large area can be almost equally far from two players' starts. The coarse estimate of their
  // territories cannot tell who gets such an area, so the score penalises it.
  const float margin = 0.5F * static_cast<float>(districts_.spacing - 1);
  float doubtful = 0;
  for (std::size_t k = 0; k < choice.costs.size(); ++k) {
    const glm::vec2 size = districts_.sizes[k];
    if (size.x == 0) continue;
    outcome.sizes[choice.costs[k] < others.costs[k] ? (seat * twins_) + choice.which[k] : others.players[k]] += size;
    doubtful += std::abs(choice.costs[k] - others.costs[k]) < margin ? size.x : 0;
    way += size.y * std::min(choice.costs[k], others.costs[k]);
  }
  const glm::vec2 fair = glm::max(districts_.total, 1.0F) / static_cast<float>(players_);
  glm::vec2 squares(0);
  float nearest = HUGE_VALF;
  const auto cellOf = [&](int player) { return choices_[seats_[player / twins_]].cells[player % twins_]; };
  for (int player = 0; player < players_; ++player) {
    const glm::vec2 off = ((outcome.sizes[player] + glm::vec2(errors_[player], 0)) / fair) - 1.0F;
    squares += off * off;
    for (int other = 0; other < player; ++other)
      nearest = std::min(nearest, board_.distanceBetween(cellOf(player), cellOf(other)));
  }
  // The score for a set of player starts rewards territories of equal size most. It also rewards equal shares of dry
  // land, starts that are far apart, and starts that lie in the middle of their territories.
  const glm::vec2 uneven = glm::sqrt(squares / static_cast<float>(players_));
  const float across = std::sqrt(fair.y);
  outcome.score = std::min(nearest / across, 1.1F) - (strictness_ * (uneven.x + (0.25F * doubtful / fair.x))) -
                  (1.5F * uneven.y) - (0.4F * way / std::max(districts_.total.y, 1.0F) / across);
  return outcome;
}

void PlayerStartBalancer::settle() {
  constexpr int kMostSweeps = 8;
  bool moved = true;
  for (int sweep = 0; sweep < kMostSweeps && std::exchange(moved, false); ++sweep) {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
      const DistrictOwners others = ownersWithout(seat);
      std::pair best(outcomeOf(others, seat).score, seats_[seat]);
      for (std::size_t choice = 0; choice < choices_.size(); ++choice) {
        if (std::ranges::count(seats_, choice) > 0) continue;
        seats_[seat] = choice;
        if (const float score = outcomeOf(others, seat).score; score > best.first)
          std::tie(best, moved) = std::pair(std::pair(score, choice), true);
      }
      seats_[seat] = best.second;
    }
  }
}

double PlayerStartBalancer::evenness() const {
  const ScoredTerritories outcome = outcomeOf(ownersWithout(0), 0);
  std::vector<float> sizes(players_);
  for (int player = 0; player < players_; ++player) sizes[player] = outcome.sizes[player].x + errors_[player];
  return std::ranges::min(sizes) / std::max(std::ranges::max(sizes), 1.0F);
}

std::vector<int> PlayerStartBalancer::improve() {
  // The weight of equal territory sizes in the score is raised only as far as needed, so that other aims, such as the
  // distance between players, still count.
  for (const float strictness : {6.0F, 20.0F, 80.0F}) {
    strictness_ = strictness;
    settle();
    if (evenness() >= 0.91) break;
  }
  std::vector<int> cells;
  for (const std::size_t seat : seats_)
    cells.insert(cells.end(), choices_[seat].cells.begin(), choices_[seat].cells.end());
  return cells;
}

void PlayerStartBalancer::correct(std::span<const int> sizes) {
  const ScoredTerritories outcome = outcomeOf(ownersWithout(0), 0);
  for (int player = 0; player < players_; ++player)
    errors_[player] = static_cast<float>(sizes[player]) - outcome.sizes[player].x;
}

}  // namespace hexmap
