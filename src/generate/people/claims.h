#pragma once

#include "generate/board.h"

namespace hexmap {

/// Which of several seed cells reaches a cell most cheaply, and at what cost.
struct CheapestSourceCell {
  static constexpr int kMostSeeds = 2047;
  static constexpr unsigned kNever = (1U << 21U) - 1;

  unsigned cost : 21 = kNever;
  unsigned seed : 11 = 0;

  [[nodiscard]] bool made() const { return cost != kNever; }
};

/// Finds for every cell which of the `seeds` cells reaches it most cheaply, by Dijkstra's algorithm with buckets.
/// `cost(from, to, direction)` must be from 1 to `dearest`; any other value forbids that step.
template <class Cost>
PerCellArray<CheapestSourceCell> claimFrom(const GeneratorCellGrid& board, std::span<const int> seeds, int dearest,
                                           const Cost& cost, const Progress& progress) {
  PerCellArray<CheapestSourceCell> claims(board.size());
  std::vector<std::vector<int>> due(std::bit_ceil(dearest + 1U));
  const std::size_t mask = due.size() - 1;
  for (unsigned seed = 0; seed < seeds.size(); ++seed)
    claims[due[0].emplace_back(seeds[seed])] = {0, seed & CheapestSourceCell::kMostSeeds};
  std::int64_t waiting = std::ssize(seeds);
  std::int64_t done = 0;
  for (unsigned now = 0; waiting > 0; ++now) {
    std::vector<int>& cells = due[now & mask];
    if (cells.empty()) continue;
    for (const int index : cells) {
      const CheapestSourceCell claim = claims[index];
      if (claim.cost != now) continue;
      board.forEachNeighbour(index, [&](int direction, int other) {
        if (claims[other].cost <= now) return;
        const int step = cost(index, other, direction);
        if (step < 1 || step > dearest || now + step >= claims[other].cost) return;
        claims[other] = {(now + step) & CheapestSourceCell::kNever, claim.seed};
        due[(now + step) & mask].push_back(other);
        ++waiting;
      });
    }
    waiting -= std::ssize(cells);
    done += std::ssize(cells);
    cells.clear();
    report(progress, done, done + board.size());
  }
  return claims;
}

}  // namespace hexmap
