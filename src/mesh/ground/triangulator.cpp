#include "mesh/ground/triangulator.h"

#include "map/landscape.h"
#include "mesh/ground/ground_writer.h"

namespace hexmap {
namespace {

/// The triangulator's working arrays cover one chunk and a border of one cell on every side.
constexpr int kWindowSide = kChunkSide + 2;
template <class T>
using PaddedChunkArray = std::array<T, std::size_t{kWindowSide} * kWindowSide>;

/// The offsets from a cell's index in the triangulator's working arrays to the indices of its six neighbours.
using NeighbourIndexOffsets = std::array<int, kDirections>;

NeighbourIndexOffsets slotSteps(Layout layout, int parity) {
  NeighbourIndexOffsets steps{};
  for (int direction = 0; direction < kDirections; ++direction) {
    const Offset next = neighbour(layout, {parity, parity}, direction);
    steps[direction] = ((next.row - parity) * kWindowSide) + next.col - parity;
  }
  return steps;
}

/// Triangulates the ground of a rectangle of cells in one pass. River code is compiled in only if `kRivers` is set.
template <bool kRivers>
class GroundTriangulator {
 public:
  GroundTriangulator(const Map& map, CellRect rect, Mesh& mesh, SteepIndexRanges& steep)
      : map_(map),
        steep_(steep),
        grid_(map.grid),
        rect_(rect),
        rivers_(map.grid, rect),
        steps_{slotSteps(grid_.layout(), 0), slotSteps(grid_.layout(), 1)},
        ground_(mesh, map.style.terracesPerSlope) {
    const HexTopPlacer placer(map, mesh.origin);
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
    // The gaps where three cells meet are filled first, since the strips between pairs of cells reuse their vertices.
    forEachIn(rect, [&](Offset at) {
      if (!tops_[slotOf(at)].onMap()) return;
      addCorner<1>(slotOf(at), stepsAt(at));
      addCorner<2>(slotOf(at), stepsAt(at));
    });
    forEachIn(rect, [&](Offset at) {
      if (tops_[slotOf(at)].onMap()) addTopAndConnectors(at);
    });
    ground_.trim(mesh);
  }

 private:
  static constexpr SlopeVertexRun kUnmade{0, -1};

  [[nodiscard]] int slotOf(Offset at) const {
    return ((at.row - rect_.begin.row + 1) * kWindowSide) + at.col - rect_.begin.col + 1;
  }
  [[nodiscard]] const NeighbourIndexOffsets& stepsAt(Offset at) const {
    return steps_[(grid_.layout().pointy() ? at.row : at.col) & 1];
  }

  template <int kCorner>
  void addCorner(int here, const NeighbourIndexOffsets& step) {
    const HexTopIndices& first = tops_[here + step[kCorner - 1]];
    const HexTopIndices& second = tops_[here + step[kCorner]];
    const HexTopVertex a = topCorner(tops_[here], kCorner);
    const HexTopVertex b = topCorner(first, kCorner + 2);
    const HexTopVertex c = topCorner(second, (kCorner + 4) % kDirections);
    CornerGapSides& sides = corners_[here][kCorner - 1];
    if (first.onMap() && second.onMap()) {
      const std::size_t begin = ground_.indexCount();
      sides = ground_.addCorner(a, b, c);
      noteSteep(begin, std::max({a.level, b.level, c.level}) - std::min({a.level, b.level, c.level}));
      outerSides_[here + step[kCorner == 1 ? 0 : 2]][2 - kCorner] = sides[1];
    } else {
      sides = {first.onMap() ? ground_.addSide(a, b) : SlopeVertexRun{}, SlopeVertexRun{},
               second.onMap() ? ground_.addSide(c, a) : SlopeVertexRun{}};
    }
  }

  void addTopAndConnectors(Offset at) {
    const int here = slotOf(at);
    const NeighbourIndexOffsets& step = stepsAt(at);
    const auto next = [&](int direction) -> const HexTopIndices& { return tops_[here + step[direction]]; };
    const HexTopIndices& own = tops_[here];
    const unsigned rivers = kRivers ? rivers_.edgesOf(at) : 0;
    if (rivers == 0) {
      ground_.fillTop(own);
    } else {
      const MeshedHexTop outline(ground_.rimOf(own), grid_.layout());
      const RiverPlan plan = planRiver(map_, at, rivers, outline);
      for (const RiverPlan::RiverArm& arm : plan.arms) {
        if (mouths_[here][arm.direction] == 0)
          mouths_[here][arm.direction] = ground_.addMouth(own, arm.direction, arm.span);
      }
      ground_.fillRiverTop(own, outline, plan, mouths_[here]);
    }

    const auto& [upper, lower] = corners_[here];
    auto [left, right] = outerSides_[here];
    if (next(0).onMap()) {
      if (left.count < 0) left = ground_.addSide(topCorner(own, 0), topCorner(next(0), 4), next(5).level);
      addConnector<0>(here, here + step[0], left, upper[0], rivers);
    }
    if (next(1).onMap()) addConnector<1>(here, here + step[1], upper[2], lower[0], rivers);
    if (next(2).onMap()) {
      if (right.count < 0) right = ground_.addSide(topCorner(own, 3), topCorner(next(2), 5), next(3).level);
      addConnector<2>(here, here + step[2], lower[2], right, rivers);
    }
  }

  template <int kDirection>
  void addConnector(int here, int there, SlopeVertexRun leftSide, SlopeVertexRun rightSide, unsigned rivers) {
    const HexTopIndices& near = tops_[here];
    const HexTopIndices& far = tops_[there];
    const VerticesBetweenHexTops left{near.first + kDirection, leftSide, far.first + ((kDirection + 4) % kDirections)};
    const VerticesBetweenHexTops right{near.first + kDirection + 1, rightSide, far.first + kDirection + 3};
    const std::size_t begin = ground_.indexCount();
    if (kRivers && hasEdge(rivers, kDirection)) {
      ground_.fillRiverConnector(left, right, {near.level, mouths_[here][kDirection]},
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
      first = ground_.addMouth(tops_[slot], direction, riverSpanAt(map_, grid_.shape().wrapped(place), direction));
    return first;
  }

  const Map& map_;
  SteepIndexRanges& steep_;
  const HexGrid& grid_;
  CellRect rect_;
  RiverEdgeCache rivers_;
  std::array<NeighbourIndexOffsets, 2> steps_;  ///< Even and odd lines of cells have different neighbour offsets.
  GroundMeshWriter ground_;
  PaddedChunkArray<HexTopIndices> tops_;
  PaddedChunkArray<std::array<CornerGapSides, 2>> corners_;
  /// A cell's edge strips in directions 0 and 2 each end at a corner triangle that another cell owns. This holds the
  /// vertices shared with those two triangles, if the triangles are in this mesh.
  PaddedChunkArray<std::array<SlopeVertexRun, 2>> outerSides_;
  PaddedChunkArray<std::array<int, kDirections>> mouths_;
};

/// Sizes the ground mesh for the worst case. Each cell has at most one river outflow, which adds three lines of
/// vertices to the strip between two cells. So a cell averages two river arms, or three if it is a source at the map's
/// edge.
void makeRoom(Mesh& mesh, CellRect rect, int terracesPerSlope, bool rivers) {
  constexpr std::size_t kTopTriangles = 4;
  // Each cell owns three edge strips and two corner gaps, and each of the five takes two triangles per terrace quad.
  constexpr std::size_t kTrianglesPerQuad = 10;
  constexpr std::size_t kChannelVertices = 31;
  constexpr std::size_t kChannelTriangles = 60;
  constexpr std::size_t kChannelLines = 3;
  const std::size_t cells = grown(rect, 1).area();
  const std::size_t pointsPerSide = std::max(1, 2 * terracesPerSlope);
  const std::size_t quads = pointsPerSide + 1;
  mesh.vertices.resize(cells * ((kDirections * (1 + pointsPerSide)) +
                                (rivers ? kChannelVertices + (kChannelLines * pointsPerSide) : 0)));
  mesh.indices.resize(
      cells * 3 *
      (kTopTriangles + (kTrianglesPerQuad * quads) + (rivers ? kChannelTriangles + (2 * kChannelLines * quads) : 0)));
}

}  // namespace

SteepIndexRanges triangulate(const Map& map, CellRect rect, Mesh& mesh) {
  const bool rivers = map.grid.extentIn(grown(rect, 1)).layers().river != 0;
  mesh.origin = meshOrigin(map.grid.layout(), rect);
  makeRoom(mesh, rect, map.style.terracesPerSlope, rivers);
  SteepIndexRanges steep;
  if (rivers) {
    GroundTriangulator<true>(map, rect, mesh, steep);
  } else {
    GroundTriangulator<false>(map, rect, mesh, steep);
  }
  return steep;
}

}  // namespace hexmap
