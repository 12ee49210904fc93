#pragma once

#include <span>
#include <vector>

#include "plan/edges.h"
#include "plan/geometry.h"

namespace hexmap {

/// A stretch of road or of a bridge's deck: the part of an arc between two values of its parameter.
struct RoadCurve {
  BezierArc arc;
  glm::vec2 halfWidths;  ///< Half of the road's width, with its verge, at each end of the curve.
  float from = 0;
  float to = 1;

  /// Converts a fraction of this stretch of road, from 0 to 1, to the parameter of its Bezier curve.
  [[nodiscard]] float along(float share) const { return glm::mix(from, to, share); }
  [[nodiscard]] float halfWidthAt(float t) const { return glm::mix(halfWidths.x, halfWidths.y, t); }
};

/// The roads that lie on the ground in one cell.
struct RoadPlan {
  std::vector<RoadCurve> curves;
  float square = 0;  ///< The radius of the paved circle where roads meet or end in the cell, or 0 if there is none.
  Capsules bridges;  ///< Each of these bridges carries a road over the cell's river, from bank to bank.

  /// Returns the area that the roads cover, on the cell's flat top and a little beyond it.
  [[nodiscard]] Capsules footprint() const;
};

/// The ground that a cell's roads are laid out on: the outline of its flat top, and the area that its river covers.
struct RoadLayoutArea {
  HexTopOutline top;
  Capsules channels;
};

/// Lays out the roads of a cell that has some. Which roads join, and where they need bridges, is decided on `standard`,
/// a regular hexagon of the default size, so that it does not depend on the shape of `top`.
RoadPlan planRoads(const HexCell& cell, std::span<const EdgePlan, kDirections> edges, const RoadLayoutArea& standard,
                   const HexTopOutline& top);

}  // namespace hexmap
