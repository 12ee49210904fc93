#pragma once

#include "analysis/movement.h"
#include "generate/draft.h"

namespace hexmap {

/// A map cut into several hundred districts of neighbouring cells, with the travel costs between them. Estimating the
/// players' territories from districts is a thousand times faster than from cells, and is right to within a few
/// percent.
struct TravelDistricts {
  struct DistrictLink {
    int to;
    float cost;
  };

  /// Cuts the map into districts of neighbouring cells. The players share only the map's largest area that is connected
  /// under the travel rules in `movement`.
  TravelDistricts(const WorldDraft& draft, const MovementCosts& movement, const Progress& progress);
  /// Returns the travel cost from `district` to each district.
  [[nodiscard]] std::vector<float> costsFrom(int district) const;

  std::vector<int> middles;  ///< The cell index of each district's centre, in ascending order.
  /// Each district's number of cells (x) and of dry cells (y). Both are 0 outside the map's largest connected part.
  std::vector<glm::vec2> sizes;
  std::vector<std::vector<DistrictLink>> ways;
  glm::vec2 total{0};
  int spacing = 1;  ///< The hex steps between neighbouring districts' centres, or 1 if the centres are random.
};

}  // namespace hexmap
