#include "mesh/triangulator.h"

#include <cstdlib>

#include "mesh/terraces.h"

namespace hexmap {
namespace {

/// A cell's top: its level, and the first of its six vertices.
struct Top {
  static constexpr int kOffMap = 1 << 20;
  int level = kOffMap;
  int first = 0;

  [[nodiscard]] bool onMap() const { return level != kOffMap; }
};

/// One corner of a top.
struct Tip {
  int level;
  int vertex;
};

Tip tip(const Top& top, int corner) { return {top.level, top.first + corner}; }

/// The points between two tips, where a bridge meets a corner: `count` vertices from `first`, lowest first.
/// Both use the same vertices, so there is no T-junction.
struct Side {
  int first = 0;
  int count = 0;
};

/// The sides of a corner, clockwise: from its cell to the first neighbour, between the neighbours, and back.
using CornerSides = std::array<Side, 3>;

/// Appends to buffers that have room. `mirrored` swaps the winding, which makes mirror images one case.
class GroundWriter {
 public:
  GroundWriter(Mesh& mesh, int terracesPerSlope)
      : vertices_(mesh.vertices.data()), nextIndex_(mesh.indices.data()), terraces_(terracesPerSlope) {}

  void trim(Mesh& mesh) const {
    mesh.vertices.resize(vertexCount_);
    mesh.indices.resize(nextIndex_ - mesh.indices.data());
  }

  Top addTopVertices(const Tops& tops, Offset at, const HexCell& cell) {
    const Top top{cell.level(), vertexCount_};
    const Vertex centre = tops.centre(at, cell);
    for (int k = 0; k < kDirections; ++k) vertices_[vertexCount_++] = tops.corner(centre, k);
    return top;
  }

  void fillTop(const Top& top) {
    const int v = top.first;
    triangle(v, v + 2, v + 1);
    triangle(v + 2, v + 4, v + 3);
    triangle(v + 4, v, v + 5);
    triangle(v, v + 4, v + 2);
  }

  /// The side from `a` to `b` of the corner whose third cell is at `thirdLevel`.
  Side addSide(Tip a, Tip b, int thirdLevel) {
    if (a.level > b.level) std::swap(a, b);
    if (b.level - a.level == 1) return addSlope(a, b);
    const bool between = thirdLevel > a.level && thirdLevel < b.level;
    return between && (thirdLevel == a.level + 1 || thirdLevel == b.level - 1) ? addBoundary(a, b, thirdLevel) : Side{};
  }

  /// Fills the gap between three tips, given clockwise.
  CornerSides addCorner(Tip a, Tip b, Tip c) {
    const CornerSides sides{addSide(a, b, c.level), addSide(b, c, a.level), addSide(c, a, b.level)};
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

  /// Joins the edge of `near` that faces `direction` to `far`. Left and right are as seen from `near`.
  void addBridge(const Top& near, const Top& far, int direction, Side left, Side right) {
    int lowLeft = near.first + direction;
    int lowRight = near.first + direction + 1;
    int highLeft = far.first + ((direction + 4) % kDirections);
    int highRight = far.first + direction + 3;
    if (near.level > far.level) {
      std::swap(lowLeft, highRight);
      std::swap(lowRight, highLeft);
      std::swap(left, right);
    }
    const int rungs = std::min(left.count, right.count);
    for (int i = 0; i < rungs; ++i) {
      quad(lowLeft, lowRight, right.first + i, left.first + i);
      lowLeft = left.first + i;
      lowRight = right.first + i;
    }
    // A cliff can have a boundary point on one side alone.
    if (left.count > rungs) {
      triangle(lowLeft, lowRight, left.first);
      lowLeft = left.first;
    } else if (right.count > rungs) {
      triangle(lowLeft, lowRight, right.first);
      lowRight = right.first;
    }
    quad(lowLeft, lowRight, highRight, highLeft);
  }

 private:
  Side addSlope(Tip low, Tip high) {
    const Side side{vertexCount_, terraces_.count};
    const Vertex from = vertices_[low.vertex];
    const Vertex to = vertices_[high.vertex];
    for (int i = 0; i < side.count; ++i) vertices_[side.first + i] = pointBetween(from, to, terraces_.points[i]);
    vertexCount_ += side.count;
    return side;
  }

  /// The point of a cliff's side at which the terraces beside it end.
  Side addBoundary(Tip low, Tip high, int level) {
    const float t = static_cast<float>(level - low.level) / static_cast<float>(high.level - low.level);
    vertices_[vertexCount_] = pointBetween(vertices_[low.vertex], vertices_[high.vertex], fraction(t, t));
    return {vertexCount_++, 1};
  }

  /// Two slopes that leave the `odd` tip, up or down, for two tips of one level.
  void fillTerraces(Tip odd, Tip right, Side rightSide, Tip left, Side leftSide) {
    const int step = odd.level < left.level ? 1 : -1;
    const int start = step > 0 ? 0 : leftSide.count - 1;
    int l = leftSide.first + start;
    int r = rightSide.first + start;
    triangle(odd.vertex, r, l);
    for (int i = 1; i < leftSide.count; ++i, l += step, r += step) quad(l, r, r + step, l + step);
    quad(l, r, right.vertex, left.vertex);
  }

  /// A fan from the boundary point to the way, clockwise, from `from` through `middle` to `to`.
  void fillFan(int boundary, Tip from, Side firstSide, Tip middle, Side secondSide, Tip to) {
    const bool rising = from.level < to.level;
    int previous = from.vertex;
    const auto reach = [&](int vertex) {
      triangle(boundary, vertex, previous);
      previous = vertex;
    };
    for (const auto& [side, end] : {std::pair{firstSide, middle}, std::pair{secondSide, to}}) {
      for (int i = 0; i < side.count; ++i) reach(side.first + (rising ? i : side.count - 1 - i));
      reach(end.vertex);
    }
  }

  void triangle(int a, int b, int c) {
    *nextIndex_++ = static_cast<Index>(a);
    *nextIndex_++ = static_cast<Index>(b);
    *nextIndex_++ = static_cast<Index>(c);
  }

  void quad(int a, int b, int c, int d) {
    triangle(a, b, c);
    triangle(a, c, d);
  }

  Vertex* vertices_;
  int vertexCount_ = 0;
  Index* nextIndex_;
  Terraces terraces_;
};

/// Cells are worked on in a window: the rectangle with one more cell on every side.
constexpr int kWindowSide = kChunkSide + 2;
template <class T>
using Window = std::array<T, std::size_t{kWindowSide} * kWindowSide>;

/// From a slot of the window to its neighbours' slots, for the cells of an even and of an odd line.
using SlotSteps = std::array<std::array<int, kDirections>, 2>;

SlotSteps slotSteps(Layout layout) {
  SlotSteps steps{};
  for (int parity = 0; parity < 2; ++parity) {
    for (int direction = 0; direction < kDirections; ++direction) {
      const Offset next = neighbour(layout, {parity, parity}, direction);
      steps[parity][direction] = ((next.row - parity) * kWindowSide) + next.col - parity;
    }
  }
  return steps;
}

/// The sides of corner `k` of `own`, which is filled if all three cells are on the map.
CornerSides cornerOf(GroundWriter& ground, const Top& own, const Top& first, const Top& second, int k) {
  const Tip a = tip(own, k);
  const Tip b = tip(first, k + 2);
  const Tip c = tip(second, (k + 4) % kDirections);
  if (first.onMap() && second.onMap()) return ground.addCorner(a, b, c);
  return {first.onMap() ? ground.addSide(a, b, c.level) : Side{}, Side{},
          second.onMap() ? ground.addSide(c, a, b.level) : Side{}};
}

void makeRoom(Mesh& mesh, CellRect rect, int terracesPerSlope) {
  const std::size_t cells = grown(rect, 1).area();
  const std::size_t pointsPerSide = std::max(1, 2 * terracesPerSlope);
  mesh.vertices.resize(cells * (6 + (6 * pointsPerSide)));
  mesh.indices.resize(cells * 3 * (4 + (5 * 2 * (pointsPerSide + 1))));
}

}  // namespace

void triangulate(const Map& map, CellRect rect, Mesh& mesh) {
  const HexGrid& grid = map.grid;
  const Layout layout = grid.layout();
  mesh.origin = meshOrigin(layout, rect);
  makeRoom(mesh, rect, map.style.terracesPerSlope);
  GroundWriter ground(mesh, map.style.terracesPerSlope);

  const auto slot = [&](Offset at) {
    return ((at.row - rect.begin.row + 1) * kWindowSide) + at.col - rect.begin.col + 1;
  };
  const SlotSteps steps = slotSteps(layout);
  const auto stepsAt = [&](Offset at) -> const auto& { return steps[(layout.pointy() ? at.row : at.col) & 1]; };

  const Tops placer(map, mesh.origin);
  Window<Top> tops;
  forEachIn(overlap(grown(rect, 1), grid.bounds()),
            [&](Offset at) { tops[slot(at)] = ground.addTopVertices(placer, at, grid.at(at)); });

  // Corners come first, since they make the vertices that bridges join. A cell's bridges 0 and 2 each end at a
  // corner of another cell; `outerSides` keeps those sides, with a count of -1 where that corner is not in this mesh.
  Window<std::array<CornerSides, 2>> corners;
  Window<std::array<Side, 2>> outerSides;
  outerSides.fill({Side{0, -1}, Side{0, -1}});
  forEachIn(rect, [&](Offset at) {
    const int here = slot(at);
    const auto& step = stepsAt(at);
    for (int i = 0; i < 2; ++i) {
      const Top& first = tops[here + step[i]];
      const Top& second = tops[here + step[i + 1]];
      corners[here][i] = cornerOf(ground, tops[here], first, second, i + 1);
      outerSides[here + step[i == 0 ? 0 : 2]][1 - i] = corners[here][i][1];
    }
  });

  forEachIn(rect, [&](Offset at) {
    const int here = slot(at);
    const auto next = [&](int direction) -> const Top& { return tops[here + stepsAt(at)[direction]]; };
    const Top& own = tops[here];
    const auto& [upper, lower] = corners[here];
    auto [left, right] = outerSides[here];
    ground.fillTop(own);
    if (next(0).onMap()) {
      if (left.count < 0) left = ground.addSide(tip(own, 0), tip(next(0), 4), next(5).level);
      ground.addBridge(own, next(0), 0, left, upper[0]);
    }
    if (next(1).onMap()) ground.addBridge(own, next(1), 1, upper[2], lower[0]);
    if (next(2).onMap()) {
      if (right.count < 0) right = ground.addSide(tip(own, 3), tip(next(2), 5), next(3).level);
      ground.addBridge(own, next(2), 2, lower[2], right);
    }
  });
  ground.trim(mesh);
}

}  // namespace hexmap
