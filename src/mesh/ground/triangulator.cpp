#include "mesh/ground/triangulator.h"

#include "map/landscape.h"
#include "mesh/ground/ground_writer.h"

namespace hexmap {
namespace {

/// Cells are worked on in a window: the rectangle with one more cell on every side.
constexpr int kWindowSide = kChunkSide + 2;
template <class T>
using Window = std::array<T, std::size_t{kWindowSide} * kWindowSide>;

/// From a slot of the window to its neighbours' slots.
using SlotSteps = std::array<int, kDirections>;

SlotSteps slotSteps(Layout layout, int parity) {
  SlotSteps steps{};
  for (int direction = 0; direction < kDirections; ++direction) {
    const Offset next = neighbour(layout, {parity, parity}, direction);
    steps[direction] = ((next.row - parity) * kWindowSide) + next.col - parity;
  }
  return steps;
}

/// One pass over a rectangle. The part for rivers is compiled in only where there are any.
template <bool kRivers>
class Triangulation {
 public:
  Triangulation(const Map& map, CellRect rect, Mesh& mesh, SteepParts& steep)
      : map_(map),
        steep_(steep),
        grid_(map.grid),
        rect_(rect),
        rivers_(map.grid, rect),
        steps_{slotSteps(grid_.layout(), 0), slotSteps(grid_.layout(), 1)},
        ground_(mesh, map.style.terracesPerSlope) {
    const Tops placer(map, mesh.origin);
    const Topology topology = grid_.topology();
    forEachIn(grown(rect, 1), [&](Offset at) {
      const std::optional<Offset> cell = topology.find(at);
      if (!cell) return;
      tops_[slotOf(at)] = ground_.addTopVertices(placer, at, grid_.at(*cell));
      outerSides_[slotOf(at)] = {kUnmade, kUnmade};
      if (!kRivers) return;
      mouths_[slotOf(at)] = {};
      rivers_.note(at, grid_.at(*cell));
    });
    // Corners come first, since they make the vertices that bridges join.
    forEachIn(rect, [&](Offset at) {
      if (!tops_[slotOf(at)].onMap()) return;
      addCorner<1>(slotOf(at), stepsAt(at));
      addCorner<2>(slotOf(at), stepsAt(at));
    });
    forEachIn(rect, [&](Offset at) {
      if (tops_[slotOf(at)].onMap()) addTopAndBridges(at);
    });
    ground_.trim(mesh);
  }

 private:
  static constexpr Side kUnmade{0, -1};

  [[nodiscard]] int slotOf(Offset at) const {
    return ((at.row - rect_.begin.row + 1) * kWindowSide) + at.col - rect_.begin.col + 1;
  }
  [[nodiscard]] const SlotSteps& stepsAt(Offset at) const {
    return steps_[(grid_.layout().pointy() ? at.row : at.col) & 1];
  }

  template <int kCorner>
  void addCorner(int here, const SlotSteps& step) {
    const Top& first = tops_[here + step[kCorner - 1]];
    const Top& second = tops_[here + step[kCorner]];
    const Tip a = tip(tops_[here], kCorner);
    const Tip b = tip(first, kCorner + 2);
    const Tip c = tip(second, (kCorner + 4) % kDirections);
    CornerSides& sides = corners_[here][kCorner - 1];
    if (first.onMap() && second.onMap()) {
      const std::size_t begin = ground_.indexCount();
      sides = ground_.addCorner(a, b, c);
      noteSteep(begin, std::max({a.level, b.level, c.level}) - std::min({a.level, b.level, c.level}));
      outerSides_[here + step[kCorner == 1 ? 0 : 2]][2 - kCorner] = sides[1];
    } else {
      sides = {first.onMap() ? ground_.addSide(a, b) : Side{}, Side{}, second.onMap() ? ground_.addSide(c, a) : Side{}};
    }
  }

  void addTopAndBridges(Offset at) {
    const int here = slotOf(at);
    const SlotSteps& step = stepsAt(at);
    const auto next = [&](int direction) -> const Top& { return tops_[here + step[direction]]; };
    const Top& own = tops_[here];
    const unsigned rivers = kRivers ? rivers_.edgesOf(at) : 0;
    if (rivers == 0) {
      ground_.fillTop(own);
    } else {
      const TopPlan outline(ground_.rimOf(own), grid_.layout());
      const RiverPlan plan = riverPlanOf(map_, at, rivers, outline);
      for (const RiverPlan::Arm& arm : plan.arms) {
        if (mouths_[here][arm.direction] == 0)
          mouths_[here][arm.direction] = ground_.addMouth(own, arm.direction, arm.crossing);
      }
      ground_.fillRiverTop(own, outline, plan, mouths_[here]);
    }

    const auto& [upper, lower] = corners_[here];
    auto [left, right] = outerSides_[here];
    if (next(0).onMap()) {
      if (left.count < 0) left = ground_.addSide(tip(own, 0), tip(next(0), 4), next(5).level);
      addBridge<0>(here, here + step[0], left, upper[0], rivers);
    }
    if (next(1).onMap()) addBridge<1>(here, here + step[1], upper[2], lower[0], rivers);
    if (next(2).onMap()) {
      if (right.count < 0) right = ground_.addSide(tip(own, 3), tip(next(2), 5), next(3).level);
      addBridge<2>(here, here + step[2], lower[2], right, rivers);
    }
  }

  template <int kDirection>
  void addBridge(int here, int there, Side leftSide, Side rightSide, unsigned rivers) {
    const Top& near = tops_[here];
    const Top& far = tops_[there];
    const Rail left{near.first + kDirection, leftSide, far.first + ((kDirection + 4) % kDirections)};
    const Rail right{near.first + kDirection + 1, rightSide, far.first + kDirection + 3};
    const std::size_t begin = ground_.indexCount();
    if (kRivers && hasEdge(rivers, kDirection)) {
      ground_.fillRiverBridge(left, right, {near.level, mouths_[here][kDirection]},
                              {far.level, mouthAt(there, kDirection + 3)});
    } else {
      ground_.fillBetween(left, right, near.level > far.level);
    }
    noteSteep(begin, std::abs(near.level - far.level));
  }

  void noteSteep(std::size_t begin, int levels) {
    if (levels > 1) steep_.emplace_back(begin, ground_.indexCount());
  }

  int mouthAt(int slot, int direction) {
    int& first = mouths_[slot][direction];
    const Offset place{rect_.begin.col - 1 + (slot % kWindowSide), rect_.begin.row - 1 + (slot / kWindowSide)};
    if (first == 0)
      first = ground_.addMouth(tops_[slot], direction, crossingAt(map_, grid_.shape().wrapped(place), direction));
    return first;
  }

  const Map& map_;
  SteepParts& steep_;
  const HexGrid& grid_;
  CellRect rect_;
  RiverFinder rivers_;
  std::array<SlotSteps, 2> steps_;  ///< For an even and an odd line.
  GroundWriter ground_;
  Window<Top> tops_;
  Window<std::array<CornerSides, 2>> corners_;
  /// A cell's bridges 0 and 2 each end at a corner of another cell. These are those sides, if that corner is in the
  /// mesh.
  Window<std::array<Side, 2>> outerSides_;
  Window<std::array<int, kDirections>> mouths_;
};

/// On average a cell has at most one river edge of its own, which adds three rails to a bridge. So it has two
/// arms, and a third if it is a source on the rim.
void makeRoom(Mesh& mesh, CellRect rect, int terracesPerSlope, bool rivers) {
  const std::size_t cells = grown(rect, 1).area();
  const std::size_t pointsPerSide = std::max(1, 2 * terracesPerSlope);
  const std::size_t quadsPerBridge = pointsPerSide + 1;
  mesh.vertices.resize(cells * (6 + (6 * pointsPerSide) + (rivers ? 31 + (3 * pointsPerSide) : 0)));
  mesh.indices.resize(cells * 3 * (4 + (10 * quadsPerBridge) + (rivers ? 60 + (6 * quadsPerBridge) : 0)));
}

}  // namespace

SteepParts triangulate(const Map& map, CellRect rect, Mesh& mesh) {
  const bool rivers = map.grid.extentIn(grown(rect, 1)).layers().river != 0;
  mesh.origin = meshOrigin(map.grid.layout(), rect);
  makeRoom(mesh, rect, map.style.terracesPerSlope, rivers);
  SteepParts steep;
  if (rivers) {
    Triangulation<true>(map, rect, mesh, steep);
  } else {
    Triangulation<false>(map, rect, mesh, steep);
  }
  return steep;
}

}  // namespace hexmap
