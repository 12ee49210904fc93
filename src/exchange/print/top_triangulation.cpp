#include "exchange/print/top_triangulation.h"

namespace hexmap {
namespace {

using TriangulationLatticePoint = glm::vec<2, std::int64_t>;

constexpr std::int64_t kGridSteps = 4096;
constexpr std::array<TriangulationLatticePoint, kDirections> kSkewCorners{
    {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

/// Returns a vector's squared length on a skewed grid whose two axes lie 60 degrees apart.
std::int64_t squaredLengthOf(TriangulationLatticePoint p) { return (p.x * p.x) + (p.x * p.y) + (p.y * p.y); }
std::int64_t crossOf(TriangulationLatticePoint a, TriangulationLatticePoint b) { return (a.x * b.y) - (a.y * b.x); }

/// Tells whether the origin lies inside the circle through three points, which go clockwise.
bool circleHoldsOrigin(TriangulationLatticePoint a, TriangulationLatticePoint b, TriangulationLatticePoint c) {
  return (squaredLengthOf(a) * crossOf(b, c)) + (squaredLengthOf(b) * crossOf(c, a)) +
             (squaredLengthOf(c) * crossOf(a, b)) >
         0;
}

}  // namespace

PlateauTriangulation::PlateauTriangulation(const HexTopOutline& top, const std::array<glm::dvec3, kDirections>& corners)
    : toGrid_(glm::inverse(glm::mat2(top.corner(0), top.corner(1))) * static_cast<float>(kGridSteps)) {
  for (int k = 0; k < kDirections; ++k) nodes_.push_back({kSkewCorners[k] * kGridSteps, corners[k]});
  for (int k = 2; k < kDirections; ++k) triangles_.push_back({0, k - 1, k});
}

PlateauTriangulation::GridPoint PlateauTriangulation::gridPointOf(glm::vec2 point) const {
  return glm::round(toGrid_ * point);
}

void PlateauTriangulation::addOnRim(int direction, double share, glm::dvec3 vertex) {
  const std::int64_t steps = std::lround(share * kGridSteps);
  insert({(kSkewCorners[direction] * (kGridSteps - steps)) + (kSkewCorners[turned(direction, 1)] * steps), vertex});
}

void PlateauTriangulation::addInside(glm::vec2 point, glm::dvec3 vertex) {
  constexpr std::int64_t kLeastSpacing = kGridSteps / 64;
  const GridPoint at = gridPointOf(point);
  const auto isNear = [&](const TriangulationNode& node) {
    return squaredLengthOf(node.at - at) < kLeastSpacing * kLeastSpacing;
  };
  if (std::ranges::none_of(nodes_, isNear)) insert({at, vertex});
}

void PlateauTriangulation::addHole(std::span<const glm::vec2> points, const VertexLoop& vertices) {
  ++holes_;
  for (std::size_t i = 0; i < points.size(); ++i) insert({gridPointOf(points[i]), vertices[i], holes_});
}

// Inserts a point into the Delaunay triangulation by the Bowyer-Watson algorithm: the triangles whose circumcircles
// contain the point are replaced by a fan around it.
void PlateauTriangulation::insert(const TriangulationNode& node) {
  const auto from = [&](int index) { return nodes_[index].at - node.at; };
  std::vector<std::pair<int, int>> cavity;
  std::erase_if(triangles_, [&](const Triangle& corners) {
    if (!circleHoldsOrigin(from(corners[0]), from(corners[1]), from(corners[2]))) return false;
    for (int k = 0; k < 3; ++k) {
      if (std::erase(cavity, std::pair(corners[(k + 1) % 3], corners[k])) == 0)
        cavity.emplace_back(corners[k], corners[(k + 1) % 3]);
    }
    return true;
  });
  for (const auto& [first, second] : cavity) {
    // A point on the hexagon's border splits the border edge that it lies on, and forms no triangle with that edge.
    if (crossOf(from(first), from(second)) > 0) triangles_.push_back({first, second, static_cast<int>(nodes_.size())});
  }
  nodes_.push_back(node);
}

void PlateauTriangulation::appendTo(Print3dTriangles& facets) const {
  for (const auto& [a, b, c] : triangles_) {
    const int hole = nodes_[a].hole;
    if (hole == 0 || nodes_[b].hole != hole || nodes_[c].hole != hole)
      addFacet(facets, nodes_[a].vertex, nodes_[c].vertex, nodes_[b].vertex);
  }
}

}  // namespace hexmap
