#include "exchange/print/hex_top.h"

#include <ranges>
#include <tuple>

#include "base/hash.h"

namespace hexmap {
namespace {

// A hex has a level top, and from there each *spoke* climbs or falls to a point of its outline, as half of the
// editor's slope does. Roads and rivers are sunken *lanes* from an edge to the hub, and decks are raised ones.

struct Lane {
  double halfWidth = 0;            ///< As a share of a top's edge; 0 if there is none.
  std::array<double, 2> floors{};  ///< Their heights, in this cell and in the next.
};

Lane laneAt(const PrintPlan& plan, Offset at, int direction) {
  const HexGrid& grid = plan.map.grid;
  const std::optional<Offset> beyond = grid.topology().next(at, direction);
  const std::array cells{grid.at(at), grid.at(beyond.value_or(at))};
  const bool road = hasEdge(cells[0].roads, direction);
  const bool bare =
      beyond && cells[0].bridge != 0 && cells[1].bridge != 0 && (cells[0].roads == 0 || cells[1].roads == 0);
  const bool deck = bare || (road && cells[0].bridge + cells[1].bridge > 0);
  const bool river = beyond ? flowsToward(cells[0], direction) || flowsToward(cells[1], opposite(direction))
                            : cells[0].river != 0 && hasEdge(riverEdges(grid, at), direction);
  if (!plan.roads || !(deck || road || (river && (cells[0].water == 0 || cells[1].water == 0)))) return {};
  const auto floorOf = [&](const HexCell& cell) {
    if (deck && cell.bridge != 0) return plan.heightOf(standingLevel(cell));
    const double depth = (river && !deck ? 2 : 1) * plan.groove;
    return plan.heightOf(printedLevel(cell)) - (cell.water > 0 ? 0 : depth);
  };
  const double halfWidth = river ? 0.22 : 0.15;
  return {deck ? 0.32 : halfWidth, {floorOf(cells[0]), floorOf(cells[1])}};
}

/// Rings from the ground up: each has a radius and a height, as shares of the room that there is.
struct Turned {
  int sides;
  std::vector<glm::dvec2> rings;
};

class TopBuilder {
 public:
  TopBuilder(const PrintPlan& plan, Offset at, Facets& facets)
      : plan_(plan),
        at_(at),
        cell_(plan.map.grid.at(at)),
        facets_(facets),
        solid_(plan.map.style.solidFactor),
        centre_(latticeCentre(plan.map.grid.layout(), at)),
        top_(plan.heightOf(printedLevel(cell_))) {
    for (int d = 0; d < kDirections; ++d) {
      if (const auto next = plan.map.grid.topology().next(at, d)) next_[d] = plan.map.grid.at(*next);
      lanes_[d] = laneAt(plan, at, d);
    }
    open_ = cell_.structure == 0 && (!plan.props || cell_.landmark == 0 || cell_.water + cell_.bridge > 0);
    const bool crossed = std::ranges::any_of(lanes_, [](const Lane& lane) { return lane.halfWidth > 0; });
    const bool furnished = plan.props && cell_.water + cell_.bridge == 0 && cell_.plants + cell_.buildings > 0;
    hub_ = open_ && (crossed || furnished || (plan.roads && cell_.bridge != 0));
  }

  HexOutline build() {
    HexOutline outline;
    for (int d = 0; d < kDirections; ++d) {
      const std::size_t first = spokes_.size();
      addSpokes(d);
      for (std::size_t i = first; i < spokes_.size(); ++i) {
        if (spokes_[i].outer != spokes_[first].outer || i == first) outline[d].push_back(spokes_[i].outer);
      }
      outline[d].erase(std::ranges::unique(outline[d]).begin(), outline[d].end());
    }
    const Loop rim = addSlopes();
    if (cell_.structure != 0) {
      addFan(facets_, rim, pointAt({}, roofHeight()));
    } else if (hub_) {
      addLanes();
    } else if (open_) {
      addFan(facets_, rim, pointAt({}, top_));
    } else {
      addLandmark(rim);
    }
    return outline;
  }

 private:
  struct Spoke {
    glm::dvec3 inner;
    glm::dvec3 outer;
    double ground = 0;  ///< The height there without the hex line or the wall.
    bool terraced = false;
  };

  [[nodiscard]] glm::dvec2 corner(int k) const { return latticeCorners(plan_.map.grid.layout())[turned(k, 0)]; }
  [[nodiscard]] glm::dvec3 pointAt(glm::dvec2 fromCentre, double height) const {
    return {plan_.placeOf(centre_ + fromCentre), height};
  }
  [[nodiscard]] double roofHeight() const {
    return plan_.heightOf(std::max<double>(cell_.level() + cell_.structure, printedLevel(cell_) + 0.5));
  }

  /// `along` goes from -0.5 to 0.5 on an edge of the top. On the outline it is a multiple of 1/1024, and so exact.
  [[nodiscard]] glm::dvec3 onEdge(int d, double reach, double along, double height) const {
    const double share = std::round(along * solid_ * 1024) / 1024;
    return pointAt(((corner(d) + corner(d + 1)) * (reach / 2)) +
                       ((corner(d + 1) - corner(d)) * (reach == 1 ? share : along * solid_)),
                   height);
  }
  [[nodiscard]] glm::dvec3 topCorner(int k) const { return pointAt(corner(k) * solid_, top_); }
  [[nodiscard]] double bankOf(int d) const { return lanes_[d].halfWidth > 0 ? lanes_[d].halfWidth : 0.15; }
  /// Whether the lane goes on across the top. Under a deck, only the deck does.
  [[nodiscard]] bool entered(int d) const {
    return open_ && lanes_[d].halfWidth > 0 && lanes_[d].floors[0] != top_ &&
           (cell_.bridge == 0 || lanes_[d].floors[0] == plan_.heightOf(standingLevel(cell_)));
  }
  /// Bank, floor, floor and bank, where a lane leaves the top.
  [[nodiscard]] std::array<glm::dvec3, 4> mouthOf(int d) const {
    const double floor = entered(d) ? lanes_[d].floors[0] : top_;
    return {onEdge(d, solid_, -bankOf(d), top_), onEdge(d, solid_, -kFloorShare * bankOf(d), floor),
            onEdge(d, solid_, kFloorShare * bankOf(d), floor), onEdge(d, solid_, bankOf(d), top_)};
  }

  /// Where this cell meets those others.
  [[nodiscard]] Spoke meeting(std::initializer_list<std::optional<HexCell>> others) const {
    double sum = printedLevel(cell_);
    int count = 1;
    bool walled = false;
    Spoke spoke;
    for (const std::optional<HexCell>& other : others) {
      if (!other) continue;
      sum += printedLevel(*other);
      ++count;
      walled = walled || other->walls != cell_.walls;
      spoke.terraced = spoke.terraced || std::abs(printedLevel(*other) - printedLevel(cell_)) == 1;
    }
    spoke.ground = plan_.heightOf(sum / count);
    const double line = plan_.lines ? -plan_.groove : 0;
    spoke.outer.z = spoke.ground + (walled && plan_.props ? 0.26 * plan_.radius : line);
    return spoke;
  }

  void addSpokes(int d) {
    Spoke atCorner = meeting({next_[turned(d, -1)], next_[d]});
    spokes_.push_back({topCorner(d), pointAt(corner(d), atCorner.outer.z), atCorner.ground, atCorner.terraced});
    const Spoke side = meeting({next_[d]});
    const auto add = [&](glm::dvec3 inner, double along) {
      spokes_.push_back({inner, onEdge(d, 1, along, side.outer.z), side.ground, side.terraced});
    };
    add(topCorner(d), -0.5);
    const std::array mouth = mouthOf(d);
    const Lane& lane = lanes_[d];
    if (lane.halfWidth > 0) {
      const double floor = (lane.floors[0] + lane.floors[1]) / 2;
      add(mouth[0], -lane.halfWidth);
      for (const int i : {1, 2})
        spokes_.push_back({mouth[i], onEdge(d, 1, (i == 1 ? -kFloorShare : kFloorShare) * lane.halfWidth, floor), floor,
                           side.terraced});
      add(mouth[3], lane.halfWidth);
    } else if (hub_) {
      add(mouth[0], -0.5);
      add(mouth[3], 0.5);
    }
    add(topCorner(d + 1), 0.5);
  }

  /// Returns the innermost loop.
  Loop addSlopes() {
    // Each stop is a share of the way out, and of the way up if that is in terraces.
    std::vector<glm::dvec2> stops;
    const int terraces = plan_.map.style.terracesPerSlope;
    const bool walled = std::ranges::any_of(spokes_, [](const Spoke& spoke) { return spoke.outer.z > spoke.ground; });
    const double gap = (1 - solid_) * plan_.hex / 2;
    const double lip = std::max(0.5, 1 - ((walled ? 0.09 * plan_.radius : PrintPlan::kFinest * 0.6) / gap));
    const bool terraced = std::ranges::any_of(spokes_, &Spoke::terraced);
    double rise = lip;
    for (int i = 1; i <= terraces + 1 && terraced; ++i) {
      const glm::dvec2 stop(2.0 * i / ((2 * terraces) + 1),
                            2.0 * ((i + 1) / 2) / (terraces + 1));  // NOLINT(bugprone-integer-division)
      const glm::dvec2 last = stops.empty() ? glm::dvec2(0) : stops.back();
      if (stop.x > lip - 0.02) {
        rise = glm::mix(last.y, stop.y, (lip - last.x) / (stop.x - last.x));
        break;
      }
      stops.push_back(stop);
    }
    if (terraced || walled || plan_.lines || cell_.structure != 0) stops.emplace_back(lip, rise);

    const auto loopAt = [&](glm::dvec2 stop) {
      Loop loop;
      for (const auto& [inner, outer, ground, stepped] : spokes_)
        loop.emplace_back(glm::dvec2(inner) + (glm::dvec2(outer - inner) * stop.x),
                          inner.z + ((ground - inner.z) * (stepped ? stop.y : stop.x)));
      return loop;
    };
    Loop outer(spokes_.size());
    std::ranges::transform(spokes_, outer.begin(), &Spoke::outer);
    stops.insert(stops.begin(), glm::dvec2(0));
    for (const glm::dvec2 stop : std::views::reverse(stops)) {
      const Loop inner = loopAt(stop);
      addBand(facets_, std::exchange(outer, inner), inner);
      if (cell_.structure == 0) continue;
      // Its walls stand at the lip, and lean in a little.
      Loop roof = loopAt({0.9 * stop.x, 0});
      for (glm::dvec3& point : roof) point.z = roofHeight();
      addBand(facets_, outer, roof);
      return roof;
    }
    return outer;
  }

  void addLanes() {
    double width = 0;
    double floor = top_;
    for (int d = 0; d < kDirections; ++d) {
      width = std::max(width, entered(d) ? bankOf(d) : 0.15);
      if (entered(d)) floor = floor == top_ ? lanes_[d].floors[0] : std::max(floor, lanes_[d].floors[0]);
    }
    if (cell_.bridge != 0 && plan_.roads)
      std::tie(width, floor) = std::pair(0.32, plan_.heightOf(standingLevel(cell_)));
    const auto bank = [&](int k) { return pointAt(corner(k) * (2 * width * solid_), top_); };
    const auto bed = [&](int k) { return pointAt(corner(k) * (2 * kFloorShare * width * solid_), floor); };
    for (int d = 0; d < kDirections; ++d) {
      const std::array mouth = mouthOf(d);
      addFacet(facets_, bed(d), pointAt({}, floor), bed(d + 1));
      if (entered(d)) {
        addStrip({mouth.begin(), mouth.end()}, {bank(d), bed(d), bed(d + 1), bank(d + 1)});
      } else {
        addStrip({bank(d), bank(d + 1)}, {bed(d), bed(d + 1)});
        lanes_[d].halfWidth > 0 ? addStrip({mouth.begin(), mouth.end()}, {bank(d), bank(d), bank(d + 1), bank(d + 1)})
                                : addStrip({mouth[0], mouth[3]}, {bank(d), bank(d + 1)});
      }
      addPlot(d, {bank(d), mouthOf(turned(d, -1))[3], topCorner(d), mouth[0]});
    }
  }

  void addStrip(const Loop& outer, const Loop& inner) {
    for (std::size_t i = 1; i < outer.size(); ++i) {
      addFacet(facets_, outer[i - 1], inner[i - 1], outer[i]);
      addFacet(facets_, outer[i], inner[i - 1], inner[i]);
    }
  }

  /// The ground at corner `k`, between two lanes, with its tree or its house.
  void addPlot(int k, const Loop& plot) {
    // Opposite corners first, starting at one that differs from cell to cell.
    constexpr std::array kOrder{0, 4, 2, 1, 5, 3};
    const Style& style = plan_.map.style;
    const int place = kOrder[(k + hashOf(style.origin.col + at_.col, style.origin.row + at_.row, 0) % 6) % 6];
    const int houses = 2 * cell_.buildings;
    if (!plan_.props || cell_.water + cell_.bridge > 0 || place >= houses + (2 * cell_.plants)) {
      addFacet(facets_, plot[0], plot[2], plot[1]);
      addFacet(facets_, plot[0], plot[3], plot[2]);
      return;
    }
    const glm::dvec3 middle = glm::mix(plot[0], plot[2], 0.63);
    double room = HUGE_VAL;
    for (std::size_t i = 0; i < plot.size(); ++i)
      room = std::min(room,
                      glm::length(glm::cross(glm::normalize(plot[(i + 1) % plot.size()] - plot[i]), middle - plot[i])));
    addTurned(plot, middle, 0.92 * room, glm::normalize(plot[2] - plot[0]),
              place < houses ? Turned{4, {{1, 0}, {0.98, 1.1}, {0, 2}}}
                             : Turned{8, {{1, 0}, {0.85, 1.1}, {0.68, 1.15}, {0.52, 2.1}, {0, 3.3}}});
  }

  void addLandmark(const Loop& rim) {
    const std::array<Turned, 3> kinds{
        {{4, {{1, 0}, {0.95, 0.6}, {0.84, 0.6}, {0.82, 0.46}, {0.5, 0.46}, {0.47, 1.25}, {0, 1.9}}},
         {8, {{1, 0}, {0.98, 0.14}, {0.74, 0.14}, {0.72, 0.7}, {0.6, 1}, {0.34, 1.22}, {0, 1.3}}},
         {10, {{0.9, 0}, {0.88, 0.7}, {0.74, 1.25}, {0.44, 1.7}, {0, 1.9}}}}};
    Loop corners = rim;
    corners.erase(std::ranges::unique(corners).begin(), corners.end());
    if (corners.front() == corners.back()) corners.pop_back();
    addTurned(corners, pointAt({}, top_), 0.46 * solid_ * plan_.hex, {0, 1}, kinds[cell_.landmark - 1]);
  }

  void addTurned(const Loop& ground, glm::dvec3 middle, double room, glm::dvec2 facing, const Turned& shape) {
    Loop below;
    for (const glm::dvec2 ring : shape.rings) {
      Loop loop;
      for (int i = 0; i < shape.sides; ++i) {
        const double angle = std::atan2(facing.y, facing.x) - (2 * std::numbers::pi * (i + 0.5) / shape.sides);
        loop.push_back(middle + (room * glm::dvec3(ring.x * std::cos(angle), ring.x * std::sin(angle), ring.y)));
      }
      below.empty() ? addRing(facets_, ground, loop) : addBand(facets_, below, loop);
      below = std::move(loop);
    }
  }

  static constexpr double kFloorShare = 0.75;  ///< Of a lane's width.

  const PrintPlan& plan_;
  Offset at_;
  HexCell cell_;
  Facets& facets_;
  double solid_;
  glm::dvec2 centre_;  ///< In lattice units.
  double top_;
  std::array<std::optional<HexCell>, kDirections> next_;
  std::array<Lane, kDirections> lanes_;
  bool open_;  ///< Nothing fills its top.
  bool hub_;
  std::vector<Spoke> spokes_;
};

}  // namespace

HexOutline addHexTop(const PrintPlan& plan, Offset cell, Facets& facets) {
  return TopBuilder(plan, cell, facets).build();
}

bool hasLane(const PrintPlan& plan, Offset cell, int direction) { return laneAt(plan, cell, direction).halfWidth > 0; }

}  // namespace hexmap
