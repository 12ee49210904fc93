#pragma once

#include <vector>

#include "map/map.h"
#include "plan/edges.h"
#include "plan/geometry.h"

namespace hexmap {

/// Each arm of a river has this many segments between the edge of a cell's flat top and the point where the arms meet.
inline constexpr int kArmSteps = 3;
inline constexpr int kBankSteps = 2 * kArmSteps;

/// The banks and the bed of the river in one cell. Each bank curves from one edge that the river crosses to the next
/// such edge, so one rule gives both bends and confluences.
struct RiverPlan {
  /// The part of a river between one hex edge and the point where all of the cell's river arms meet.
  struct RiverArm {
    int direction = 0;
    EdgeSpan span;
    /// The points of the river bank, from the clockwise side of this arm's edge crossing to the near side of the next
    /// arm's.
    std::array<glm::vec2, kBankSteps + 1> bank{};
    std::array<glm::vec2, kArmSteps + 1> bed{};  ///< The river's centre line, from the hex edge to where the arms meet.

    [[nodiscard]] float halfWidthAt(int step) const { return glm::distance(bed[step], bank[step]); }
  };

  std::vector<RiverArm> arms;  ///< The river's arms, in clockwise order around the cell.

  [[nodiscard]] const RiverArm& after(const RiverArm& arm) const {
    return arms[(&arm - arms.data() + 1) % arms.size()];
  }
  [[nodiscard]] const RiverArm& before(const RiverArm& arm) const {
    return arms[(&arm - arms.data() + arms.size() - 1) % arms.size()];
  }
  /// Returns the area that the river covers, on the cell's flat top and a little beyond it.
  [[nodiscard]] Capsules footprint() const;
};

/// Lays out the banks and the bed of one cell's river. `edges` must be the cell's `riverEdges`.
RiverPlan planRiver(const Map& map, Offset cell, unsigned edges, const HexTopOutline& top);

}  // namespace hexmap
