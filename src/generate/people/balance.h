#pragma once

#include "analysis/check.h"
#include "generate/board.h"
#include "generate/people/districts.h"
#include "generate/seeded_random.h"

namespace hexmap {

/// Moves the players' starts among a map's districts, until the starts are far apart and their territories are even.
class PlayerStartBalancer {
 public:
  static constexpr int kMostPlayers = 8;

  /// What the search for starts puts first. Some land can be shared evenly only from poor or cramped cells, such as a
  /// pass.
  enum class BalancingGoal : std::uint8_t { kGoodPlaces, kEvenAtAnyCost };

  /// Each start is placed together with its symmetric copies under `twins`. `draft` and `districts` must outlive this
  /// object.
  PlayerStartBalancer(const WorldDraft& draft, const Districts& districts, int players,
                      std::span<const HexTransform> twins, BalancingGoal aim);

  /// Says whether the map has enough candidate cells for all the starts.
  [[nodiscard]] bool possible() const { return std::ssize(choices_) * twins_ >= players_; }
  /// Puts the starts on random candidates, to begin a new search.
  void shuffle();
  /// Moves the starts to better cells, and returns those cells. Each start is followed by its symmetric copies.
  std::vector<int> improve();
  /// Estimates the size of the smallest territory divided by that of the largest.
  [[nodiscard]] double evenness() const;
  /// Takes the territories' true sizes, so that the next search can make up for the error of its estimates.
  void correct(std::span<const int> sizes);

 private:
  /// A possible cell for a start, with its symmetric copies.
  struct StartCandidate {
    std::vector<int> cells;
    std::vector<float> costs;         ///< The travel cost to each district, from the nearest of `cells`.
    std::vector<std::uint8_t> which;  ///< For each district, the index in `cells` of the nearest cell.
  };
  /// For each district, the player whose start is nearest, and the travel cost from that start.
  struct DistrictOwners {
    std::vector<float> costs;
    std::vector<std::uint8_t> players;
  };
  struct ScoredTerritories {
    std::array<glm::vec2, kMostPlayers> sizes{};
    float score = 0;
  };

  /// Moves each start in turn to its best candidate cell, until no start moves.
  void settle();
  [[nodiscard]] DistrictOwners ownersWithout(std::size_t seat) const;
  [[nodiscard]] ScoredTerritories outcomeOf(const DistrictOwners& others, std::size_t seat) const;

  const GeneratorBoard& board_;
  const Districts& districts_;
  int players_;
  int twins_;
  float strictness_ = 0;  ///< The weight of even territories in the score.
  SeededRandom rng_;
  std::vector<StartCandidate> choices_;
  std::vector<std::size_t> seats_;  ///< The indices in `choices_` that the starts now occupy.
  std::array<float, kMostPlayers> errors_{};
};

}  // namespace hexmap
