#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "hex/coords.h"
#include "hex/plane.h"

// These 2D shapes lay out the rivers, roads and props of a cell. Points are in hex radii east and south of its centre.

namespace hexmap {

/// Turns a vector a quarter turn clockwise, as seen from above.
inline glm::vec2 rightOf(glm::vec2 way) { return {-way.y, way.x}; }

/// The outline of the level hexagon in the middle of a cell, which is called its top.
struct HexTopOutline {
  /// The default size of a cell's flat top, as a fraction of the whole hex.
  static constexpr float kStandardSize = 0.75F;

  std::array<glm::vec2, kDirections> corners{};  ///< The hexagon's corners go clockwise, and edge d starts at corner d.

  [[nodiscard]] glm::vec2 corner(int k) const { return corners[turned(k, 0)]; }
  /// Returns a point on the hexagon's edge that faces `direction`. `share` goes from 0 to 1, clockwise.
  [[nodiscard]] glm::vec2 onEdge(int direction, float share) const {
    return glm::mix(corner(direction), corner(direction + 1), share);
  }
  [[nodiscard]] float edgeLength(int direction) const {
    return glm::distance(corner(direction), corner(direction + 1));
  }
  /// Returns the unit normal of an edge, pointing into the hexagon.
  [[nodiscard]] glm::vec2 inward(int direction) const {
    return rightOf(glm::normalize(corner(direction + 1) - corner(direction)));
  }
};

/// Returns a regular hexagon that is `size` times as large as a whole cell.
inline HexTopOutline regularTop(Layout layout, float size = HexTopOutline::kStandardSize) {
  HexTopOutline top;
  for (int k = 0; k < kDirections; ++k)
    top.corners[k] = latticeCorners(layout)[k] * size * glm::vec2(latticeUnit(layout));
  return top;
}

/// A cubic Bezier curve that leaves each end in a given direction. It is nearly a circular arc wherever one fits.
class BezierArc {
 public:
  /// Builds a curve between two points. Each direction is a unit tangent that points from its endpoint into the curve.
  BezierArc(glm::vec2 from, glm::vec2 fromInward, glm::vec2 to, glm::vec2 toInward) {
    const float halfTurnCosine = std::sqrt(std::max(0.0F, (1 - glm::dot(fromInward, toInward)) / 2));
    const float handle = glm::distance(from, to) * 2 / (3 * (1 + halfTurnCosine));
    points_ = {from, from + (fromInward * handle), to + (toInward * handle), to};
  }

  /// The curve's parameter `t` goes from 0 at its start to 1 at its end.
  [[nodiscard]] glm::vec2 at(float t) const { return glm::mix(partway(0, t), partway(1, t), t); }
  [[nodiscard]] glm::vec2 heading(float t) const { return glm::normalize(partway(1, t) - partway(0, t)); }

 private:
  [[nodiscard]] glm::vec2 partway(int first, float t) const {
    return glm::mix(glm::mix(points_[first], points_[first + 1], t),
                    glm::mix(points_[first + 1], points_[first + 2], t), t);
  }

  std::array<glm::vec2, 4> points_{};
};

/// A capsule holds all points within `radius` of a line segment.
struct Capsule {
  glm::vec2 from;
  glm::vec2 to;
  float radius;

  /// Returns how far along the capsule's line segment, from 0 to 1, it comes nearest to `point`.
  [[nodiscard]] float shareNearest(glm::vec2 point) const {
    constexpr float kAgainstZeroLength = 1e-9F;
    const glm::vec2 way = to - from;
    return std::clamp(glm::dot(point - from, way) / (glm::dot(way, way) + kAgainstZeroLength), 0.0F, 1.0F);
  }
  /// Returns the signed distance from the capsule's outline to a point, which is negative inside the capsule.
  [[nodiscard]] float distanceTo(glm::vec2 point) const {
    return glm::distance(point, from + ((to - from) * shareNearest(point))) - radius;
  }
};

using Capsules = std::vector<Capsule>;

inline float distanceTo(const Capsules& capsules, glm::vec2 point) {
  float least = HUGE_VALF;
  for (const Capsule& capsule : capsules) least = std::min(least, capsule.distanceTo(point));
  return least;
}

/// Scaling a point on the outline of a cell's flat top by this factor puts it past the cell's edge. The footprints of
/// rivers and roads extend that far, to keep props off them.
inline constexpr float kPastTheRim = 1.5F;

}  // namespace hexmap
