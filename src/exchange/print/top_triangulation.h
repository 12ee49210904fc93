#pragma once

#include <array>
#include <vector>

#include "exchange/print/print_settings.h"
#include "plan/geometry.h"

namespace hexmap {

/// The Delaunay triangulation of a 3D-printed hex's central plateau, which is a regular hexagon. Whatever heights the
/// points have, the result is one surface without gaps or overhangs. Its geometric tests use integers, so they are
/// exact.
class PlateauTriangulation {
 public:
  /// `top` is the 2D outline of a hex's central plateau, and `corners` are the positions of its corners in the 3D
  /// print.
  PlateauTriangulation(const HexTopOutline& top, const std::array<glm::dvec3, kDirections>& corners);

  /// Adds a point at the fraction `share` along one side of the triangulated hexagon. `vertex` is the point's position
  /// in the 3D print.
  void addOnRim(int direction, double share, glm::dvec3 vertex);
  /// Adds a point inside the triangulated hexagon, unless another point is very near it.
  void addInside(glm::vec2 point, glm::dvec3 vertex);
  /// Leaves a polygonal hole in the triangulation. The hole's corners must lie on a circle that has no other point in
  /// it or near it.
  void addHole(std::span<const glm::vec2> points, const VertexLoop& vertices);

  void appendTo(Print3dTriangles& facets) const;

 private:
  /// A position on a skewed integer grid, in 4096ths of the vectors from the hexagon's centre to its first two corners.
  /// On this grid, the hexagon's sides are exactly straight.
  using GridPoint = glm::vec<2, std::int64_t>;
  using Triangle = std::array<int, 3>;
  struct TriangulationNode {
    GridPoint at;
    glm::dvec3 vertex;
    int hole = 0;  ///< The number of the hole in the triangulation that this point is a corner of, or 0.
  };

  [[nodiscard]] GridPoint gridPointOf(glm::vec2 point) const;
  void insert(const TriangulationNode& node);

  glm::mat2 toGrid_;
  std::vector<TriangulationNode> nodes_;
  std::vector<Triangle> triangles_;  ///< Each triangle's indices into `nodes_`, clockwise as seen from above.
  int holes_ = 0;
};

}  // namespace hexmap
