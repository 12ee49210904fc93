#include "exchange/print/hex_top.h"

#include <ranges>

#include "exchange/print/top_relief.h"

namespace hexmap {
namespace {

// A hex has a level top. From its rim, spokes climb or fall to the hex's outline, as half of the 3D view's slope does.

/// A river, a road or a deck where it crosses an edge. Positions go from -0.5 to 0.5 along the edge of a top.
struct EdgeLane {
  double middle;
  double halfWidth;
  double ownFloor;   ///< The height of the lane's floor in this cell.
  double nextFloor;  ///< The height of the lane's floor in the cell beyond the edge.
};

/// Returns the lanes on one edge, in clockwise order.
std::vector<EdgeLane> lanesAt(const PrintSettings& settings, const LocatedCell& own, const LocatedCell& next,
                              int direction) {
  if (!settings.roads) return {};
  // Both cells must get the same bits, so both plan their shared edge from the same side.
  const bool mirrored = direction >= 3 && next.onMap;
  const LocatedCell& planner = mirrored ? next : own;
  const int facing = mirrored ? opposite(direction) : direction;
  const EdgePlan edge = planEdge(settings.map.grid, planner, mirrored ? own : next, facing);
  std::vector<EdgeLane> lanes;
  const auto add = [&](EdgeSpan span, LineRelief CellRelief::* kind) {
    const LineRelief here = CellRelief(settings, own).*kind;
    lanes.push_back({(span.middle() - 0.5) * (mirrored ? -1 : 1), here.widthShare * span.width() / 2, here.floor,
                     (CellRelief(settings, next.onMap ? next : own).*kind).floor});
  };
  if (edge.deck) add({0.5F - kHalfDeck, 0.5F + kHalfDeck}, &CellRelief::deck);
  if (!edge.deck && edge.way != nullptr) add(edge.lane, &CellRelief::road);
  if (!edge.deck && edge.river) add(riverSpanAt(settings.map, planner.at, facing), &CellRelief::river);
  std::ranges::sort(lanes, {}, &EdgeLane::middle);
  return lanes;
}

/// Builds all of one cell that is seen from above.
class HexTopBuilder {
 public:
  HexTopBuilder(const PrintSettings& settings, Offset at, Facets& facets)
      : settings_(settings),
        cells_(neighbourhoodOf(settings.map, at)),
        cell_(cells_.own.cell),
        plan_(planCell(settings.map, cells_, settings.top)),
        facets_(facets),
        solid_(settings.map.style.solidFactor),
        centre_(latticeCentre(settings.map.grid.layout(), at)),
        top_(settings.heightOf(printedLevel(cell_))),
        surface_(settings.top, {topCorner(0), topCorner(1), topCorner(2), topCorner(3), topCorner(4), topCorner(5)}) {}

  HexOutline build() && {
    HexOutline outline;
    for (int d = 0; d < kDirections; ++d) {
      const std::size_t first = spokes_.size();
      addSpokes(d);
      for (const SlopeSpoke& spoke : std::span(spokes_).subspan(first)) outline[d].push_back(spoke.outer);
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
  /// A line from the rim of the top to the outline of the hex.
  struct SlopeSpoke {
    glm::dvec3 inner;
    glm::dvec3 outer;
    double ground = 0;  ///< The height of the outer end without the engraved hex line or the wall.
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

  /// `along` goes from -0.5 to 0.5 on the edge of the top.
  [[nodiscard]] glm::dvec3 onRim(int d, double along, double height) const {
    return pointAt(glm::mix(corner(d), corner(d + 1), along + 0.5) * solid_, height);
  }
  /// Returns the point of the outline opposite `onRim`. It is rounded to a binary fraction, and so is exact.
  [[nodiscard]] glm::dvec3 onOutline(int d, double along, double height) const {
    constexpr double kRoundingSteps = 1024;
    const double share = std::round(along * solid_ * kRoundingSteps) / kRoundingSteps;
    return pointAt(((corner(d) + corner(d + 1)) / 2.0) + ((corner(d + 1) - corner(d)) * share), height);
  }

  /// Returns a spoke with only its ground filled in, for the place where this cell meets the `others`.
  [[nodiscard]] SlopeSpoke meeting(std::initializer_list<LocatedCell> others) const {
    double sum = printedLevel(cell_);
    int count = 1;
    SlopeSpoke spoke;
    for (const LocatedCell& other : others) {
      if (!other.onMap) continue;
      sum += printedLevel(other.cell);
      ++count;
      spoke.terraced = spoke.terraced || std::abs(printedLevel(other.cell) - printedLevel(cell_)) == 1;
    }
    spoke.ground = settings_.heightOf(sum / count);
    return spoke;
  }

  /// The outline is a ridge where it has a wall, and otherwise an engraved line.
  [[nodiscard]] double outlineHeight(double ground, bool walled) const {
    constexpr double kWallHeightInRadii = 0.26;
    if (walled && settings_.props) return ground + (kWallHeightInRadii * settings_.radius);
    return ground - (settings_.lines ? settings_.groove : 0);
  }

  void addSpokes(int d) {
    const LocatedCell& before = cells_.next[turned(d, -1)];
    const LocatedCell& next = cells_.next[d];
    const Barrier& barrier = plan_.edges[d].barrier;
    const SlopeSpoke atCorner = meeting({before, next});
    const bool tower = barrier.kind != nullptr || plan_.edges[turned(d, -1)].barrier.kind != nullptr ||
                       barrierKindBetween(before, next) != nullptr;
    spokes_.push_back(
        {topCorner(d), pointAt(corner(d), outlineHeight(atCorner.ground, tower)), atCorner.ground, atCorner.terraced});

    const SlopeSpoke side = meeting({next});
    const auto add = [&](glm::dvec3 inner, double along, bool walled) {
      spokes_.push_back({inner, onOutline(d, along, outlineHeight(side.ground, walled)), side.ground, side.terraced});
    };
    const auto onSurface = [&](double along, double height) {
      const glm::dvec3 point = onRim(d, along, cell_.structure != 0 ? top_ : height);
      surface_.addOnRim(d, along + 0.5, point);
      return point;
    };
    // A barrier's opening reaches from the first lane to the last, or on to a corner.
    const bool closedAtStart = barrier.kind != nullptr && (barrier.opening.from > 0 || barrier.opening.to == 0);
    const bool closedAtEnd = barrier.kind != nullptr && barrier.opening.to < 1;
    add(topCorner(d), -0.5, closedAtStart);
    const std::vector<EdgeLane> lanes = lanesAt(settings_, cells_.own, next, d);
    for (const EdgeLane& lane : lanes) {
      const double floor = (lane.ownFloor + lane.nextFloor) / 2;
      add(onSurface(lane.middle - lane.halfWidth, top_), lane.middle - lane.halfWidth,
          closedAtStart && &lane == &lanes.front());
      for (const double share : {-LineRelief::kFloorShare, LineRelief::kFloorShare}) {
        const double along = lane.middle + (share * lane.halfWidth);
        spokes_.push_back({onSurface(along, lane.ownFloor), onOutline(d, along, floor), floor, side.terraced});
      }
      add(onSurface(lane.middle + lane.halfWidth, top_), lane.middle + lane.halfWidth,
          closedAtEnd && &lane == &lanes.back());
    }
    add(topCorner(d + 1), 0.5, closedAtEnd);
  }

  /// Returns the loops that part the slope into bands. Each is a share of the way out along a spoke, and a share of
  /// the way up if the spoke is terraced. The last one is the lip, where a wall or an engraved line begins.
  [[nodiscard]] std::vector<glm::dvec2> slopeStops() const {
    constexpr double kHalfWallInRadii = 0.09;
    constexpr double kHalfLine = 0.6 * PrintSettings::kFinest;
    constexpr double kNarrowestBand = 0.02;
    const int terraces = settings_.map.style.terracesPerSlope;
    const bool walled =
        std::ranges::any_of(spokes_, [](const SlopeSpoke& spoke) { return spoke.outer.z > spoke.ground; });
    const bool terraced = std::ranges::any_of(spokes_, &SlopeSpoke::terraced);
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

  /// Appends the slopes from the outline inward, or the walls of a structure. Returns the innermost loop.
  VertexLoop addSlopes() {
    // A structure's walls stand at the lip, and lean in to this share of the way out.
    constexpr double kLean = 0.9;
    VertexLoop outer(spokes_.size());
    std::ranges::transform(spokes_, outer.begin(), &SlopeSpoke::outer);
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

  const PrintSettings& settings_;
  Neighbourhood cells_;
  HexCell cell_;
  CellPlan plan_;
  Facets& facets_;
  double solid_;
  glm::dvec2 centre_;  ///< The cell's centre, in lattice units.
  double top_;
  TopTriangulation surface_;
  std::vector<SlopeSpoke> spokes_;
};

}  // namespace

HexOutline addHexTop(const PrintSettings& settings, Offset cell, Facets& facets) {
  return HexTopBuilder(settings, cell, facets).build();
}

bool hasLane(const PrintSettings& settings, Offset cell, int direction) {
  const Neighbourhood cells = neighbourhoodOf(settings.map, cell);
  return !lanesAt(settings, cells.own, cells.next[direction], direction).empty();
}

}  // namespace hexmap
