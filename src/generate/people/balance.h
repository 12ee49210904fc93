#pragma once

#include "analysis/check.h"
#include "generate/board.h"
#include "generate/dice.h"
#include "generate/people/districts.h"

namespace hexmap {

/// Moves starts about among a map's districts, until they are far apart and share it evenly.
class Balance {
 public:
  static constexpr int kMostPlayers = 8;

  /// Some land can only be shared evenly from poor or cramped places, such as a pass.
  enum class Aim : std::uint8_t { kGoodPlaces, kEvenAtAnyCost };

  /// Each start comes with its images under `twins`. `draft` and `districts` must outlive it.
  Balance(const Draft& draft, const Districts& districts, int players, std::span<const HexTransform> twins, Aim aim);

  /// Whether there are enough places to start from.
  [[nodiscard]] bool possible() const { return std::ssize(choices_) * twins_ >= players_; }
  /// Begins anew, by chance.
  void shuffle();
  /// The best cells that it can reach from the last, each followed by its images.
  std::vector<int> improve();
  /// The smallest territory over the largest, as far as it can tell.
  [[nodiscard]] double evenness() const;
  /// Takes the true sizes of those cells' territories, to make up for its error next time.
  void correct(std::span<const int> sizes);

 private:
  /// A start and its images.
  struct Choice {
    std::vector<int> cells;
    std::vector<float> costs;         ///< To each district, from the nearest of them.
    std::vector<std::uint8_t> which;  ///< That is.
  };
  /// The nearest start to each district.
  struct Owners {
    std::vector<float> costs;
    std::vector<std::uint8_t> players;
  };
  struct Outcome {
    std::array<glm::vec2, kMostPlayers> sizes{};
    float score = 0;
  };

  /// Moves each start in turn to its best place, until none moves.
  void settle();
  [[nodiscard]] Owners ownersWithout(std::size_t seat) const;
  [[nodiscard]] Outcome outcomeOf(const Owners& others, std::size_t seat) const;

  const Board& board_;
  const Districts& districts_;
  int players_;
  int twins_;
  float strictness_ = 0;  ///< How much even shares count.
  Dice dice_;
  std::vector<Choice> choices_;
  std::vector<std::size_t> seats_;  ///< The choices that are taken.
  std::array<float, kMostPlayers> errors_{};
};

}  // namespace hexmap
