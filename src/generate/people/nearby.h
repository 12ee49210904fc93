#pragma once

#include "generate/board.h"

namespace hexmap {

/// A spatial index of cells, each stored with an integer. A grid of buckets finds those near a position quickly.
class CellSpatialIndex {
 public:
  /// `reach` is the greatest distance that a search will cover, in cell widths.
  CellSpatialIndex(const GeneratorCellGrid& board, float reach)
      : board_(board),
        counts_(glm::max(glm::ivec2(board.extent / reach), 1)),
        buckets_(static_cast<std::size_t>(counts_.x) * counts_.y) {}

  void add(int index, int number) {
    const glm::vec2 place = board_.placeOf(index);
    buckets_[(bucketOf(place).y * counts_.x) + bucketOf(place).x].emplace_back(place, number);
  }

  /// Calls `visit(number, distance)` once for each stored cell within the constructor's `reach` of cell `index`, and
  /// for some that are further away.
  template <class Visit>
  void forEachNear(int index, const Visit& visit) const {
    const glm::vec2 place = board_.placeOf(index);
    const glm::ivec2 middle = bucketOf(place);
    const bool round = board_.shape.wrap && counts_.x > 2;
    for (int y = std::max(middle.y - 1, 0); y <= std::min(middle.y + 1, counts_.y - 1); ++y) {
      for (int x = middle.x - 1; x <= middle.x + 1; ++x) {
        if (!round && (x < 0 || x >= counts_.x)) continue;
        for (const auto& [other, number] : buckets_[(y * counts_.x) + ((x + counts_.x) % counts_.x)])
          visit(number, glm::length(board_.wayBetween(place, other)));
      }
    }
  }

 private:
  [[nodiscard]] glm::ivec2 bucketOf(glm::vec2 place) const {
    return glm::min(glm::ivec2(place / board_.extent * glm::vec2(counts_)), counts_ - 1);
  }

  const GeneratorCellGrid& board_;
  glm::ivec2 counts_;
  std::vector<std::vector<std::pair<glm::vec2, int>>> buckets_;
};

}  // namespace hexmap
