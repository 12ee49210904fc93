#pragma once

#include "analysis/movement.h"
#include "generate/draft.h"

namespace hexmap {

/// A map cut into several hundred districts, with the travel costs between them. Dividing these among the players'
/// starts takes a thousandth of the time that cells take, and is right to within a few percent.
struct Districts {
  struct DistrictLink {
    int to;
    float cost;
  };

  /// Cuts the map into districts. Only its largest connected part, by the rules of `movement`, is shared among the
  /// players.
  Districts(const WorldDraft& draft, const MovementCosts& movement, const Progress& progress);
  /// Returns the travel cost from `district` to each district.
  [[nodiscard]] std::vector<float> costsFrom(int district) const;

  std::vector<int> middles;  ///< The index of each district's centre cell, in rising order.
  /// Each district's number of cells (x) and of dry cells (y). Both are 0 outside the map's largest connected part.
  std::vector<glm::vec2> sizes;
  std::vector<std::vector<DistrictLink>> ways;
  glm::vec2 total{0};
  int spacing = 1;  ///< The distance in steps between neighbouring districts' centres, if those lie on a grid.
};

}  // namespace hexmap
