#pragma once

#include <vector>

#include "map/map.h"
#include "plan/edges.h"
#include "plan/geometry.h"

namespace hexmap {

/// Each arm of a river has this many segments between the rim of a cell's top and the point where the arms meet.
inline constexpr int kArmSteps = 3;
inline constexpr int kBankSteps = 2 * kArmSteps;

/// The banks and the bed of the river in one cell. Each bank curves from one edge that the river crosses to the next
/// such edge, so one rule gives both bends and confluences.
struct RiverPlan {
  /// The part of a river between one edge and the hub, where all of a cell's arms meet.
  struct Arm {
    int direction = 0;
    EdgeSpan span;
    /// The bank runs from the clockwise side of this arm's mouth to the near side of the next arm's mouth.
    std::array<glm::vec2, kBankSteps + 1> bank{};
    std::array<glm::vec2, kArmSteps + 1> bed{};  ///< The middle of the channel runs from the mouth to the hub.

    [[nodiscard]] float halfWidthAt(int step) const { return glm::distance(bed[step], bank[step]); }
  };

  std::vector<Arm> arms;  ///< The arms are in clockwise order.

  [[nodiscard]] const Arm& after(const Arm& arm) const { return arms[(&arm - arms.data() + 1) % arms.size()]; }
  [[nodiscard]] const Arm& before(const Arm& arm) const {
    return arms[(&arm - arms.data() + arms.size() - 1) % arms.size()];
  }
  /// Returns the ground that the channels take up, on the top and a little beyond its rim.
  [[nodiscard]] Capsules footprint() const;
};

/// `edges` must be the cell's `riverEdges`.
RiverPlan planRiver(const Map& map, Offset cell, unsigned edges, const TopOutline& top);

}  // namespace hexmap
