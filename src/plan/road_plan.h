#pragma once

#include <span>
#include <vector>

#include "plan/edges.h"
#include "plan/geometry.h"

namespace hexmap {

/// A stretch of road or of a bridge's deck: the part of an arc between two values of its parameter.
struct RoadCurve {
  BezierArc arc;
  glm::vec2 halfWidths;  ///< These are half of the width, with the verge, at the arc's two ends.
  float from = 0;
  float to = 1;

  /// Returns the arc's parameter `share` of the way along the stretch.
  [[nodiscard]] float along(float share) const { return glm::mix(from, to, share); }
  [[nodiscard]] float halfWidthAt(float t) const { return glm::mix(halfWidths.x, halfWidths.y, t); }
};

/// The roads that lie on the ground in one cell.
struct RoadPlan {
  std::vector<RoadCurve> curves;
  float square = 0;  ///< The radius of the paved place in the middle of the cell, or 0 if there is none.
  Capsules bridges;  ///< Each of these bridges carries a road over the cell's river, from bank to bank.

  /// Returns the ground that the roads take up, on the top and a little beyond its rim.
  [[nodiscard]] Capsules footprint() const;
};

/// A cell's top, and the footprint of the river on it.
struct RoadGround {
  TopOutline top;
  Capsules channels;
};

/// Lays out the roads of a cell that has some. The `standard` ground, which is a regular top of the standard size,
/// decides which roads join and where they need bridges, so that those decisions are the same for any shape of `top`.
RoadPlan planRoads(const HexCell& cell, std::span<const EdgePlan, kDirections> edges, const RoadGround& standard,
                   const TopOutline& top);

}  // namespace hexmap
