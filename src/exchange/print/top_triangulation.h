#pragma once

#include <array>
#include <vector>

#include "exchange/print/print_settings.h"
#include "plan/geometry.h"

namespace hexmap {

/// Joins points on a regular hexagonal top into Delaunay triangles. Whatever heights the points have, the result is
/// one sheet without a gap or an overhang. Its tests use whole numbers, so that rounding cannot mislead them.
class TopTriangulation {
 public:
  /// `corners` are where the corners of `top` lie in the solid.
  TopTriangulation(const TopOutline& top, const std::array<glm::dvec3, kDirections>& corners);

  /// Adds the point `share` of the way along an edge of the top. `vertex` is where that point lies in the solid.
  void addOnRim(int direction, double share, glm::dvec3 vertex);
  /// Adds a point within the top, unless another point is very near it.
  void addInside(glm::vec2 point, glm::dvec3 vertex);
  /// Leaves a polygon open. Its corners must lie on a circle that has no other point in it or near it.
  void addHole(std::span<const glm::vec2> points, const VertexLoop& vertices);

  void appendTo(Facets& facets) const;

 private:
  /// A position in 4096ths of the vectors to the first two corners. On this skewed grid, the rim is exactly straight.
  using GridPoint = glm::vec<2, std::int64_t>;
  using Triangle = std::array<int, 3>;
  struct Node {
    GridPoint at;
    glm::dvec3 vertex;
    int hole = 0;  ///< The number of the hole that the node is a corner of, or 0.
  };

  [[nodiscard]] GridPoint gridPointOf(glm::vec2 point) const;
  void insert(const Node& node);

  glm::mat2 toGrid_;
  std::vector<Node> nodes_;
  std::vector<Triangle> triangles_;  ///< Their corners go clockwise as seen from above.
  int holes_ = 0;
};

}  // namespace hexmap
