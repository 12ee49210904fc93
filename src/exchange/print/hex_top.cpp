#include "exchange/print/hex_top.h"

#include <ranges>

#include "exchange/print/top_relief.h"

namespace hexmap {
namespace {

// A 3D-printed hex has a flat plateau in its middle, called its top. From the plateau's rim, the ground slopes up or
// down to the hex's outline, where it meets the neighbouring hex's half of the slope.

/// A 3D-printed river, road or bridge deck where it crosses a hex's edge. Positions go from -0.5 to 0.5 along the side
/// of the hex's central plateau.
struct PrintedEdgeCrossing {
  double middle;
  double halfWidth;
  double ownFloor;   ///< The printed height of the river bed, road or bridge deck in this cell.
  double nextFloor;  ///< The printed height of the river bed, road or bridge deck in the neighbouring cell.
};

/// Returns the printed rivers, roads and bridge decks that cross one edge of a hex, in clockwise order.
std::vector<PrintedEdgeCrossing> lanesAt(const Print3dSettings& settings, const CellWithPosition& own,
                                         const CellWithPosition& next, int direction) {
  if (!settings.roads) return {};
  // Two neighbouring cells must compute bit-identical points on their shared edge, so both lay it out from the same
  // cell's side.
  const bool mirrored = direction >= 3 && next.onMap;
  const CellWithPosition& planner = mirrored ? next : own;
  const int facing = mirrored ? opposite(direction) : direction;
  const EdgePlan edge = planEdge(settings.map.grid, planner, mirrored ? own : next, facing);
  std::vector<PrintedEdgeCrossing> lanes;
  const auto add = [&](EdgeSpan span, PrintedCrossSection CellCrossSections::* kind) {
    const PrintedCrossSection here = CellCrossSections(settings, own).*kind;
    lanes.push_back({(span.middle() - 0.5) * (mirrored ? -1 : 1), here.widthShare * span.width() / 2, here.floor,
                     (CellCrossSections(settings, next.onMap ? next : own).*kind).floor});
  };
  if (edge.deck) add({0.5F - kHalfDeck, 0.5F + kHalfDeck}, &CellCrossSections::deck);
  if (!edge.deck && edge.way != nullptr) add(edge.lane, &CellCrossSections::road);
  if (!edge.deck && edge.river) add(riverSpanAt(settings.map, planner.at, facing), &CellCrossSections::river);
  std::ranges::sort(lanes, {}, &PrintedEdgeCrossing::middle);
  return lanes;
}

/// Builds the upper surface of one hex of a 3D print: its central plateau, its slopes and what stands on them.
class PrintedHexSurfaceBuilder {
 public:
  PrintedHexSurfaceBuilder(const Print3dSettings& settings, Offset at, Print3dTriangles& facets)
      : settings_(settings),
        cells_(neighbourhoodOf(settings.map, at)),
        cell_(cells_.own.cell),
        plan_(planCell(settings.map, cells_, settings.top)),
        facets_(facets),
        solid_(settings.map.style.solidFactor),
        centre_(latticeCentre(settings.map.grid.layout(), at)),
        top_(settings.heightOf(printedLevel(cell_))),
        surface_(settings.top, {topCorner(0), topCorner(1), topCorner(2), topCorner(3), topCorner(4), topCorner(5)}) {}

  PrintedHexOutline build() && {
    PrintedHexOutline outline;
    for (int d = 0; d < kDirections; ++d) {
      const std::size_t first = spokes_.size();
      addSpokes(d);
      for (const PrintedSlopeLine& spoke : std::span(spokes_).subspan(first)) outline[d].push_back(spoke.outer);
    }
    const VertexLoop rim = addSlopes();
    if (cell_.structure != 0) {
      addFan(facets_, rim, pointAt({}, roofHeight()));
    } else {
      addTopRelief(settings_, cells_, plan_, std::move(surface_), facets_);
    }
    return outline;
  }

 private:
  /// A line across a printed hex's slope, from the rim of its central plateau to the hex's outline.
  struct PrintedSlopeLine {
    glm::dvec3 inner;
    glm::dvec3 outer;
    double ground = 0;  ///< The ground's height at the hex's outline, ignoring any engraved line or wall.
    bool terraced = false;
  };

  [[nodiscard]] glm::dvec2 corner(int k) const { return latticeCorners(settings_.map.grid.layout())[turned(k, 0)]; }
  [[nodiscard]] glm::dvec3 pointAt(glm::dvec2 fromCentre, double height) const {
    return {settings_.placeOf(centre_ + fromCentre), height};
  }
  [[nodiscard]] double roofHeight() const {
    return settings_.heightOf(std::max<double>(cell_.level() + cell_.structure, printedLevel(cell_) + 0.5));
  }
  [[nodiscard]] glm::dvec3 topCorner(int k) const { return pointAt(corner(k) * solid_, top_); }

  /// Returns a point on the rim of a printed hex's central plateau. `along` goes from -0.5 to 0.5 on the side in
  /// direction `d`.
  [[nodiscard]] glm::dvec3 onRim(int d, double along, double height) const {
    return pointAt(glm::mix(corner(d), corner(d + 1), along + 0.5) * solid_, height);
  }
  /// Returns the point on a printed hex's outline that lies straight outward from the point that `onRim` returns. Its
  /// position is rounded to a binary fraction, so that neighbouring hexes agree exactly.
  [[nodiscard]] glm::dvec3 onOutline(int d, double along, double height) const {
    constexpr double kRoundingSteps = 1024;
    const double share = std::round(along * solid_ * kRoundingSteps) / kRoundingSteps;
    return pointAt(((corner(d) + corner(d + 1)) / 2.0) + ((corner(d + 1) - corner(d)) * share), height);
  }

  /// Returns the printed ground height where this cell meets the cells `others`, and whether the slope there is
  /// terraced. The result's end points are not set.
  [[nodiscard]] PrintedSlopeLine meeting(std::initializer_list<CellWithPosition> others) const {
    double sum = printedLevel(cell_);
    int count = 1;
    PrintedSlopeLine spoke;
    for (const CellWithPosition& other : others) {
      if (!other.onMap) continue;
      sum += printedLevel(other.cell);
      ++count;
      spoke.terraced = spoke.terraced || std::abs(printedLevel(other.cell) - printedLevel(cell_)) == 1;
    }
    spoke.ground = settings_.heightOf(sum / count);
    return spoke;
  }

  /// Returns the printed height of a hex's outline, which is raised for a wall and lowered for an engraved hex line.
  [[nodiscard]] double outlineHeight(double ground, bool walled) const {
    constexpr double kWallHeightInRadii = 0.26;
    if (walled && settings_.props) return ground + (kWallHeightInRadii * settings_.radius);
    return ground - (settings_.lines ? settings_.groove : 0);
  }

  void addSpokes(int d) {
    const CellWithPosition& before = cells_.next[turned(d, -1)];
    const CellWithPosition& next = cells_.next[d];
    const HexEdgeBarrier& barrier = plan_.edges[d].barrier;
    const PrintedSlopeLine atCorner = meeting({before, next});
    const bool tower = barrier.kind != nullptr || plan_.edges[turned(d, -1)].barrier.kind != nullptr ||
                       barrierKindBetween(before, next) != nullptr;
    spokes_.push_back(
        {topCorner(d), pointAt(corner(d), outlineHeight(atCorner.ground, tower)), atCorner.ground, atCorner.terraced});

    const PrintedSlopeLine side = meeting({next});
    const auto add = [&](glm::dvec3 inner, double along, bool walled) {
      spokes_.push_back({inner, onOutline(d, along, outlineHeight(side.ground, walled)), side.ground, side.terraced});
    };
    const auto onSurface = [&](double along, double height) {
      const glm::dvec3 point = onRim(d, along, cell_.structure != 0 ? top_ : height);
      surface_.addOnRim(d, along + 0.5, point);
      return point;
    };
    // The opening in a wall on a hex's edge spans all roads and rivers that cross the edge, and may extend to a corner.
    const bool closedAtStart = barrier.kind != nullptr && (barrier.opening.from > 0 || barrier.opening.to == 0);
    const bool closedAtEnd = barrier.kind != nullptr && barrier.opening.to < 1;
    add(topCorner(d), -0.5, closedAtStart);
    const std::vector<PrintedEdgeCrossing> lanes = lanesAt(settings_, cells_.own, next, d);
    for (const PrintedEdgeCrossing& lane : lanes) {
      const double floor = (lane.ownFloor + lane.nextFloor) / 2;
      add(onSurface(lane.middle - lane.halfWidth, top_), lane.middle - lane.halfWidth,
          closedAtStart && &lane == &lanes.front());
      for (const double share : {-PrintedCrossSection::kFloorShare, PrintedCrossSection::kFloorShare}) {
        const double along = lane.middle + (share * lane.halfWidth);
        spokes_.push_back({onSurface(along, lane.ownFloor), onOutline(d, along, floor), floor, side.terraced});
      }
      add(onSurface(lane.middle + lane.halfWidth, top_), lane.middle + lane.halfWidth,
          closedAtEnd && &lane == &lanes.back());
    }
    add(topCorner(d + 1), 0.5, closedAtEnd);
  }

  /// Returns the positions of the rings that divide a printed hex's slope into bands. In each, x is the fraction of the
  /// way out to the hex's outline, and y the fraction of the height change on a terraced slope. The last ring is where
  /// a wall or an engraved hex line begins.
  [[nodiscard]] std::vector<glm::dvec2> slopeStops() const {
    constexpr double kHalfWallInRadii = 0.09;
    constexpr double kHalfLine = 0.6 * Print3dSettings::kFinest;
    constexpr double kNarrowestBand = 0.02;
    const int terraces = settings_.map.style.terracesPerSlope;
    const bool walled =
        std::ranges::any_of(spokes_, [](const PrintedSlopeLine& spoke) { return spoke.outer.z > spoke.ground; });
    const bool terraced = std::ranges::any_of(spokes_, &PrintedSlopeLine::terraced);
    const double gap = (1 - solid_) * settings_.hex / 2;
    const double lip = std::max(0.5, 1 - ((walled ? kHalfWallInRadii * settings_.radius : kHalfLine) / gap));
    std::vector stops{glm::dvec2(0)};
    double rise = lip;
    for (int i = 1; i <= terraces + 1 && terraced; ++i) {
      const int tread = (i + 1) / 2;
      const glm::dvec2 stop(2.0 * i / ((2 * terraces) + 1), 2.0 * tread / (terraces + 1));
      if (const glm::dvec2 last = stops.back(); stop.x > lip - kNarrowestBand) {
        rise = glm::mix(last.y, stop.y, (lip - last.x) / (stop.x - last.x));
        break;
      }
      stops.push_back(stop);
    }
    if (terraced || walled || settings_.lines || cell_.structure != 0) stops.emplace_back(lip, rise);
    return stops;
  }

  [[nodiscard]] VertexLoop loopAt(glm::dvec2 stop) const {
    VertexLoop loop;
    for (const auto& [inner, outer, ground, terraced] : spokes_)
      loop.emplace_back(glm::dvec2(inner) + (glm::dvec2(outer - inner) * stop.x),
                        inner.z + ((ground - inner.z) * (terraced ? stop.y : stop.x)));
    return loop;
  }

  /// Appends a printed hex's slopes from its outline inward, or the walls of a building that fills the hex. Returns the
  /// innermost ring of vertices.
  VertexLoop addSlopes() {
    // A building that fills its hex has walls that lean inward. Their upper edge is this fraction as far from the hex's
    // central plateau as their foot.
    constexpr double kLean = 0.9;
    VertexLoop outer(spokes_.size());
    std::ranges::transform(spokes_, outer.begin(), &PrintedSlopeLine::outer);
    const std::vector<glm::dvec2> stops = slopeStops();
    for (const glm::dvec2 stop : std::views::reverse(stops)) {
      const VertexLoop inner = loopAt(stop);
      addBand(facets_, std::exchange(outer, inner), inner);
      if (cell_.structure == 0) continue;
      VertexLoop roof = loopAt({kLean * stop.x, 0});
      for (glm::dvec3& point : roof) point.z = roofHeight();
      addBand(facets_, outer, roof);
      return roof;
    }
    return outer;
  }

  const Print3dSettings& settings_;
  Neighbourhood cells_;
  HexCell cell_;
  CellPlan plan_;
  Print3dTriangles& facets_;
  double solid_;
  glm::dvec2 centre_;  ///< The cell's centre, in the lattice coordinates of `latticeCentre`.
  double top_;
  PlateauTriangulation surface_;
  std::vector<PrintedSlopeLine> spokes_;
};

}  // namespace

PrintedHexOutline addHexTop(const Print3dSettings& settings, Offset cell, Print3dTriangles& facets) {
  return PrintedHexSurfaceBuilder(settings, cell, facets).build();
}

bool hasLane(const Print3dSettings& settings, Offset cell, int direction) {
  const Neighbourhood cells = neighbourhoodOf(settings.map, cell);
  return !lanesAt(settings, cells.own, cells.next[direction], direction).empty();
}

}  // namespace hexmap
