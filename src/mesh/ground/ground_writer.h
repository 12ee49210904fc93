#pragma once

#include "map/cell.h"
#include "mesh/ground/channel.h"
#include "mesh/ground/tops.h"
#include "mesh/mesh.h"

namespace hexmap {

/// The flat hexagon in the middle of a cell, as stored in a mesh: its elevation level, and the index of the first of
/// its six vertices.
struct HexTopIndices {
  static constexpr int kOffMap = 1 << 20;
  int level = kOffMap;
  int first = 0;

  [[nodiscard]] bool onMap() const { return level != kOffMap; }
};

/// A vertex on the outline of a cell's flat top, with that cell's elevation level.
struct HexTopVertex {
  int level;
  int vertex;
};

inline HexTopVertex topCorner(const HexTopIndices& top, int corner) { return {top.level, top.first + corner}; }

/// A run of consecutive vertices, lowest first, on the slope between two cells' corners. The edge strip and the corner
/// triangle that meet there share these vertices, so the ground mesh has no T-junction.
struct SlopeVertexRun {
  int first;
  int count;
};

/// The three sides of the triangular gap where three cells meet, clockwise: from the owning cell to its first
/// neighbour, between the two neighbours, and back.
using CornerGapSides = std::array<SlopeVertexRun, 3>;

/// A line of vertices across a connector, which is the strip of ground between the flat tops of two cells.
struct VerticesBetweenHexTops {
  int near;
  SlopeVertexRun between;
  int far;
};

/// Appends the ground's vertices and triangles to a mesh, which must already be sized to hold them.
class GroundMeshWriter {
 public:
  GroundMeshWriter(Mesh& mesh, int terracesPerSlope)
      : vertices_(mesh.vertices.data()),
        indices_(mesh.indices.data()),
        nextIndex_(indices_),
        terraces_(terracesPerSlope) {}

  [[nodiscard]] std::size_t indexCount() const { return nextIndex_ - indices_; }

  void trim(Mesh& mesh) const {
    mesh.vertices.resize(vertexCount_);
    mesh.indices.resize(indexCount());
  }

  HexTopIndices addTopVertices(const HexTopPlacer& tops, Offset at, const HexCell& cell) {
    tops.place(at, cell, std::span<Vertex, kDirections>(vertices_ + vertexCount_, kDirections));
    return {cell.level(), std::exchange(vertexCount_, vertexCount_ + kDirections)};
  }

  void fillTop(const HexTopIndices& top) {
    const int v = top.first;
    quad(v, v + 4, v + 2, v + 1);
    triangle(v + 4, v, v + 5);
    triangle(v + 4, v + 3, v + 2);
  }

  /// Adds the terrace or cliff vertices between the cell corners `a` and `b`. `thirdLevel` is the elevation of the
  /// third cell that meets there.
  [[gnu::always_inline]] SlopeVertexRun addSide(HexTopVertex a, HexTopVertex b,
                                                int thirdLevel = HexTopIndices::kOffMap) {
    if (a.level == b.level) return {};
    if (a.level > b.level) std::swap(a, b);
    if (b.level - a.level == 1) return addSlope(a, b);
    return thirdLevel == a.level + 1 || thirdLevel == b.level - 1 ? addBoundary(a, b, thirdLevel) : SlopeVertexRun{};
  }

  /// Triangulates the gap where three cells meet. The corners of their flat tops are given clockwise.
  [[gnu::always_inline]] CornerGapSides addCorner(HexTopVertex a, HexTopVertex b, HexTopVertex c) {
    const CornerGapSides sides{addSide(a, b, c.level), addSide(b, c, a.level), addSide(c, a, b.level)};
    const auto& [ab, bc, ca] = sides;
    if (ab.count + bc.count + ca.count == 0) {
      triangle(a.vertex, c.vertex, b.vertex);
    } else if (b.level == c.level) {
      fillTerraces(a, c, ca, b, ab);
    } else if (c.level == a.level) {
      fillTerraces(b, a, ab, c, bc);
    } else if (a.level == b.level) {
      fillTerraces(c, b, bc, a, ca);
    } else if ((a.level < b.level) == (b.level < c.level)) {
      fillFan(ca.first, a, ab, b, bc, c);
    } else if ((b.level < c.level) == (c.level < a.level)) {
      fillFan(ab.first, b, bc, c, ca, a);
    } else {
      fillFan(bc.first, c, ca, a, ab, b);
    }
    return sides;
  }

  /// Triangulates the strip of ground that joins two cells, between two lines of vertices. Left and right are as seen
  /// from the near cell.
  [[gnu::always_inline]] void fillBetween(VerticesBetweenHexTops left, VerticesBetweenHexTops right, bool descending) {
    if (descending) {
      const VerticesBetweenHexTops turnedLeft{right.far, right.between, right.near};
      right = {left.far, left.between, left.near};
      left = turnedLeft;
    }
    const int sections = std::min(left.between.count, right.between.count);
    for (int i = 0; i < sections; ++i) {
      quad(left.near, right.near, right.between.first + i, left.between.first + i);
      left.near = left.between.first + i;
      right.near = right.between.first + i;
    }
    // A cliff may have an extra vertex on just one side, where the terraces beside it end.
    if (left.between.count > sections) {
      triangle(left.near, right.near, left.between.first);
      left.near = left.between.first;
    } else if (right.between.count > sections) {
      triangle(left.near, right.near, right.between.first);
      right.near = right.between.first;
    }
    quad(left.near, right.near, right.far, left.far);
  }

  /// Adds the three vertices where a river crosses a cell's edge, and returns the index of the first.
  int addMouth(const HexTopIndices& top, int direction, EdgeSpan crossing);
  /// Triangulates the flat top of a cell with a river. `mouths` has the first vertex index of each edge's river
  /// crossing.
  void fillRiverTop(const HexTopIndices& top, const MeshedHexTop& outline, const RiverPlan& plan,
                    const std::array<int, kDirections>& mouths);

  /// Triangulates the strip of ground between two cells where a river channel crosses it.
  void fillRiverConnector(VerticesBetweenHexTops left, VerticesBetweenHexTops right, HexTopVertex nearMouth,
                          HexTopVertex farMouth);

  [[nodiscard]] HexTopCornersView rimOf(const HexTopIndices& top) const {
    return HexTopCornersView(vertices_ + top.first, kDirections);
  }

 private:
  int add(const Vertex& vertex) {
    vertices_[vertexCount_] = vertex;
    return vertexCount_++;
  }

  [[gnu::always_inline]] SlopeVertexRun addSlope(HexTopVertex low, HexTopVertex high) {
    const SlopeVertexRun side{vertexCount_, terraces_.count};
    const VertexInterpolator span(vertices_[low.vertex], vertices_[high.vertex]);
    for (int i = 0; i < side.count; ++i) vertices_[side.first + i] = span.at(terraces_.points[i]);
    vertexCount_ += side.count;
    return side;
  }

  /// Adds a boundary point, which is the vertex on the side of a cliff where the neighbouring terraces end.
  SlopeVertexRun addBoundary(HexTopVertex low, HexTopVertex high, int level) {
    const float t = static_cast<float>(level - low.level) / static_cast<float>(high.level - low.level);
    return {add(pointBetween(vertices_[low.vertex], vertices_[high.vertex], blendWeights(t, t))), 1};
  }

  /// Fills the gap where three cells meet with terraces, from the `odd` corner to the two corners of equal elevation.
  void fillTerraces(HexTopVertex odd, HexTopVertex right, SlopeVertexRun rightSide, HexTopVertex left,
                    SlopeVertexRun leftSide) {
    const int step = odd.level < left.level ? 1 : -1;
    const int start = step > 0 ? 0 : leftSide.count - 1;
    int l = leftSide.first + start;
    int r = rightSide.first + start;
    triangle(odd.vertex, r, l);
    for (int i = 1; i < leftSide.count; ++i, l += step, r += step) quad(l, r, r + step, l + step);
    quad(l, r, right.vertex, left.vertex);
  }

  /// Fills the gap where three cells meet with a triangle fan. It spreads from the cliff vertex `boundary` to the
  /// clockwise path through `from`, `middle` and `to`.
  void fillFan(int boundary, HexTopVertex from, SlopeVertexRun firstSide, HexTopVertex middle,
               SlopeVertexRun secondSide, HexTopVertex to) {
    const bool rising = from.level < to.level;
    int previous = from.vertex;
    for (const auto& [side, end] : {std::pair{firstSide, middle}, std::pair{secondSide, to}}) {
      for (int i = 0; i <= side.count; ++i) {
        const int along = rising ? i : side.count - 1 - i;
        const int next = i == side.count ? end.vertex : side.first + along;
        triangle(boundary, next, std::exchange(previous, next));
      }
    }
  }

  void triangle(int a, int b, int c) {
    *nextIndex_++ = static_cast<VertexIndex>(a);
    *nextIndex_++ = static_cast<VertexIndex>(b);
    *nextIndex_++ = static_cast<VertexIndex>(c);
  }

  void quad(int a, int b, int c, int d) {
    triangle(a, b, c);
    triangle(a, c, d);
  }

  Vertex* vertices_;
  int vertexCount_ = 0;
  VertexIndex* indices_;
  VertexIndex* nextIndex_;
  TerraceProfile terraces_;
};

}  // namespace hexmap
