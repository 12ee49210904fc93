#pragma once

#include "analysis/check.h"
#include "generate/board.h"
#include "generate/people/districts.h"
#include "generate/seeded_random.h"

namespace hexmap {

/// Searches for player starting positions that are far apart and give territories of equal size. For speed, it works on
/// districts, which are groups of neighbouring cells.
class PlayerStartBalancer {
 public:
  static constexpr int kMostPlayers = 8;

  /// Whether the search for player starts considers only good cells, or any cell that makes the territories equal. Some
  /// maps can be shared equally only from poor or cramped cells, such as a mountain pass.
  enum class StartBalancingGoal : std::uint8_t { kGoodPlaces, kEvenAtAnyCost };

  /// Each player's start is placed together with its symmetric copies under the transforms `twins`. `draft` and
  /// `districts` must outlive this object.
  PlayerStartBalancer(const WorldDraft& draft, const TravelDistricts& districts, int players,
                      std::span<const HexTransform> twins, StartBalancingGoal aim);

  /// Says whether the map has enough candidate cells to give every player a starting position.
  [[nodiscard]] bool possible() const { return std::ssize(choices_) * twins_ >= players_; }
  /// Puts the players' starting positions on random candidate cells, to begin a new search.
  void shuffle();
  /// Moves the players' starting positions to better cells, and returns those cells' indices. Each is followed by its
  /// symmetric copies.
  std::vector<int> improve();
  /// Estimates the size of the smallest player territory divided by that of the largest.
  [[nodiscard]] double evenness() const;
  /// Takes the exact sizes of the players' territories, so that the next search for starting positions can correct its
  /// estimated sizes.
  void correct(std::span<const int> sizes);

 private:
  /// A cell where a player could start, with its symmetric copies.
  struct StartCandidate {
    std::vector<int> cells;
    std::vector<float> costs;         ///< The travel cost to each district of the map, from the nearest of `cells`.
    std::vector<std::uint8_t> which;  ///< For each district of the map, the index in `cells` of the nearest cell.
  };
  /// For each district of the map, the player whose starting position is nearest, and the travel cost from there.
  struct DistrictOwners {
    std::vector<float> costs;
    std::vector<std::uint8_t> players;
  };
  struct ScoredTerritories {
    std::array<glm::vec2, kMostPlayers> sizes{};
    float score = 0;
  };

  /// Moves each player's starting position in turn to its best candidate cell, until none moves, for at most 8 rounds.
  void settle();
  [[nodiscard]] DistrictOwners ownersWithout(std::size_t seat) const;
  [[nodiscard]] ScoredTerritories outcomeOf(const DistrictOwners& others, std::size_t seat) const;

  const GeneratorCellGrid& board_;
  const TravelDistricts& districts_;
  int players_;
  int twins_;
  float strictness_ = 0;  ///< The weight of equal territory sizes when a set of player starts is scored.
  SeededRandom rng_;
  std::vector<StartCandidate> choices_;
  std::vector<std::size_t> seats_;  ///< The indices in `choices_` of the players' current starting positions.
  std::array<float, kMostPlayers> errors_{};
};

}  // namespace hexmap
