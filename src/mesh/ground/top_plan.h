#pragma once

#include "hex/coords.h"
#include "mesh/ground/tops.h"

namespace hexmap {

/// A cell's top as a figure in the plane, in radii east and south of its centre.
class TopPlan {
 public:
  TopPlan(RimView rim, Layout layout) : centre_(centreOf(rim)), unit_(latticeUnit(layout)) {
    for (int k = 0; k < kDirections; ++k)
      corners_[k] = glm::vec2(rim[k].position.x - centre_.position.x, rim[k].position.z - centre_.position.z) * unit_;
  }

  [[nodiscard]] glm::vec2 corner(int k) const { return corners_[turned(k, 0)]; }
  /// `share` of the way along the edge that faces `direction`, clockwise.
  [[nodiscard]] glm::vec2 onEdge(int direction, float share) const {
    return glm::mix(corner(direction), corner(direction + 1), share);
  }
  [[nodiscard]] float edgeLength(int direction) const {
    return glm::distance(corner(direction), corner(direction + 1));
  }
  /// Square to that edge, and of length 1.
  [[nodiscard]] glm::vec2 inward(int direction) const {
    return rightOf(glm::normalize(corner(direction + 1) - corner(direction)));
  }

  [[nodiscard]] Vertex vertexAt(glm::vec2 point) const {
    return {centre_.position + glm::vec3(snapped(point.x / unit_.x), 0, snapped(point.y / unit_.y)), centre_.colour};
  }

  /// A quarter turn clockwise.
  static glm::vec2 rightOf(glm::vec2 way) { return {-way.y, way.x}; }

 private:
  Vertex centre_;
  glm::vec2 unit_;
  std::array<glm::vec2, kDirections> corners_{};
};

/// A curve that leaves each end in a given direction. Where a circle's arc would, it is all but that.
class Arc {
 public:
  /// Both directions have length 1, and point along the curve away from their end.
  Arc(glm::vec2 from, glm::vec2 fromInward, glm::vec2 to, glm::vec2 toInward) {
    const float halfTurnCosine = std::sqrt(std::max(0.0F, (1 - glm::dot(fromInward, toInward)) / 2));
    const float handle = glm::distance(from, to) * 2 / (3 * (1 + halfTurnCosine));
    points_ = {from, from + (fromInward * handle), to + (toInward * handle), to};
  }

  /// `t` goes from 0 to 1.
  [[nodiscard]] glm::vec2 at(float t) const { return glm::mix(partway(0, t), partway(1, t), t); }
  [[nodiscard]] glm::vec2 heading(float t) const { return glm::normalize(partway(1, t) - partway(0, t)); }

 private:
  [[nodiscard]] glm::vec2 partway(int first, float t) const {
    return glm::mix(glm::mix(points_[first], points_[first + 1], t),
                    glm::mix(points_[first + 1], points_[first + 2], t), t);
  }

  std::array<glm::vec2, 4> points_{};
};

/// All points within `radius` of the line between two others.
struct Capsule {
  glm::vec2 from;
  glm::vec2 to;
  float radius;

  /// Below 0 inside it.
  [[nodiscard]] float distanceTo(glm::vec2 point) const {
    const glm::vec2 way = to - from;
    const float share = std::clamp(glm::dot(point - from, way) / (glm::dot(way, way) + 1e-9F), 0.0F, 1.0F);
    return glm::distance(point, from + (way * share)) - radius;
  }
};

using Capsules = std::vector<Capsule>;

inline float distanceTo(const Capsules& capsules, glm::vec2 point) {
  float least = HUGE_VALF;
  for (const Capsule& capsule : capsules) least = std::min(least, capsule.distanceTo(point));
  return least;
}

}  // namespace hexmap
