#pragma once

#include "analysis/movement.h"
#include "generate/draft.h"

namespace hexmap {

/// A map cut into several hundred districts, with the costs between them. Sharing it out among starts then takes a
/// thousandth of the time, and is right to within a few percent.
struct Districts {
  struct Way {
    int to;
    float cost;
  };

  /// Of the largest part of the map in which one can get from any cell to any other.
  Districts(const Draft& draft, const MovementCosts& movement, const Progress& progress);
  /// To each district.
  [[nodiscard]] std::vector<float> costsFrom(int district) const;

  std::vector<int> middles;      ///< In order.
  std::vector<glm::vec2> sizes;  ///< The cells of each, and those of them that are dry. 0 outside that part.
  std::vector<std::vector<Way>> ways;
  glm::vec2 total{0};
  int spacing = 1;  ///< The steps from one middle to the next, if they are on a grid.
};

}  // namespace hexmap
