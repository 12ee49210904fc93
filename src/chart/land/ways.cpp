#include "chart/land/ways.h"

namespace hexmap {
namespace {

constexpr double kRoadWidth = 0.115;
constexpr double kCasing = 0.05;  ///< Both of its sides together.

std::vector<int> directionsOf(unsigned edges) {
  std::vector<int> directions;
  for (int d = 0; d < kDirections; ++d) {
    if (hasEdge(edges, d)) directions.push_back(d);
  }
  return directions;
}

/// It crosses each edge squarely, so that it goes on smoothly in the next cell. An end without an edge is at `middle`.
std::vector<glm::dvec2> splineThrough(const Land& land, std::optional<int> from, std::optional<int> to,
                                      glm::dvec2 middle, const std::function<double(int)>& shareOf) {
  std::vector points{middle};
  for (const std::optional<int>& edge : {to, from}) {
    if (edge) {
      const glm::dvec2 mouth = land.onEdge(*edge, shareOf(*edge));
      points.insert(points.end(), {mouth - (land.onEdge(*edge, 0.5) * 0.42), mouth});
    }
    std::ranges::reverse(points);
  }
  return points;
}

/// Those of a deck are its roads, or if it has none the decks beside it.
unsigned roadEdgesOf(const Land& land, Offset at, const HexCell& cell) {
  if (cell.bridge == 0) return cell.roads;
  return cell.roads | land.edgesTo(at, [&](Offset, const HexCell& next) { return decksJoin(cell, next); });
}

/// Where a way crosses each edge. On those that a river and a road share, they go side by side.
std::function<double(int)> crossingsOf(unsigned shared, double aside) {
  return [=](int d) {
    if (!hasEdge(shared, d)) return 0.5;
    return d < 3 ? 0.5 + aside : 0.5 - aside;
  };
}

std::vector<Way> riversIn(const Land& land, Offset at) {
  const HexCell& cell = land.map.grid.at(at);
  const unsigned rivers = cell.water > 0 || isFog(land.map, cell) ? 0 : riverEdges(land.map.grid, at);
  if (rivers == 0) return {};
  const auto shareOf = crossingsOf(rivers & roadEdgesOf(land, at, cell), 0.16);
  const std::optional<int> out = cell.river != 0 ? std::optional(cell.river - 1) : std::nullopt;
  const std::vector<int> inflows = directionsOf(rivers & ~(out ? edgeBit(*out) : 0U));
  const glm::dvec2 middle = land.jitter(at, 1) * 0.3;
  const double width = 0.09 + (0.17 * flowThrough(land.map.grid, at) / kFullFlow);
  std::vector<Way> ways;
  if (inflows.empty()) ways.push_back({splineThrough(land, std::nullopt, out, middle, shareOf), width});
  for (const int from : inflows) ways.push_back({splineThrough(land, from, out, middle, shareOf), width});
  return ways;
}

std::vector<Way> roadsIn(const Land& land, Offset at) {
  const HexCell& cell = land.map.grid.at(at);
  if ((cell.roads == 0 && cell.bridge == 0) || isFog(land.map, cell)) return {};
  const unsigned roads = roadEdgesOf(land, at, cell);
  const auto shareOf = crossingsOf(roads & riverEdges(land.map.grid, at), -0.22);
  std::vector<Way> ways;
  const std::vector<int> arms = directionsOf(roads);
  const glm::dvec2 middle = land.jitter(at, 2) * (cell.bridge != 0 ? 0 : 0.07);
  if (arms.size() == 1) ways.push_back({splineThrough(land, std::nullopt, arms[0], middle, shareOf), kRoadWidth});
  unsigned joined = 0;
  for (std::size_t i = 0; i < arms.size() && arms.size() > 1; ++i) {
    // Each goes on into the one that is most nearly opposite.
    const int other = std::ranges::min(arms, {}, [&](int d) { return std::abs(turned(d, -arms[i]) - 3); });
    if (hasEdge(joined, arms[i])) continue;
    joined |= edgeBit(other);
    const glm::dvec2 inside = (land.onEdge(arms[i], 0.5) + land.onEdge(other, 0.5)) * (arms.size() == 2 ? 0.2 : 0.05);
    ways.push_back({splineThrough(land, arms[i], other, middle + inside, shareOf), kRoadWidth});
  }
  if (arms.empty()) ways.push_back({{{-0.1, 0}, {0, 0}, {0.1, 0}}, kRoadWidth});
  return ways;
}

/// Those that `waysOf` gives for each cell, in pixels.
template <class Visit>
void forEachWay(const Land& land, std::vector<Way> (*waysOf)(const Land&, Offset), const Visit& visit) {
  land.forEachCell([&](Offset at, const HexCell& cell) {
    for (Way& way : waysOf(land, at)) {
      for (glm::dvec2& point : way.points) point = land.pixelOf(at, point);
      visit(way, cell);
    }
  });
}

}  // namespace

std::vector<Way> waysIn(const Land& land, Offset at) {
  std::vector<Way> ways = riversIn(land, at);
  std::ranges::move(roadsIn(land, at), std::back_inserter(ways));
  return ways;
}

void addRiverLines(Drawing& drawing, const Land& land, const Inks& inks) {
  std::map<double, Trace> rivers;
  forEachWay(land, riversIn, [&](const Way& way, const HexCell&) { rivers[way.width].addSpline(way.points); });
  for (const auto& [width, trace] : rivers) stroke(drawing, trace, opaque(inks.coast), land.pixels(width + kCasing));
  const Colour water = inks.style == ChartStyle::kLowInk ? rgb(0xc8c8c8) : mixed(inks.shallows, inks.deeps, 0.45);
  for (const auto& [width, trace] : rivers) stroke(drawing, trace, opaque(water), land.pixels(width));
}

void addDeckLines(Drawing& drawing, const Land& land, Colour ink, Colour deck) {
  if (land.map.grid.extent().layers().bridge == 0) return;
  Trace decks;
  forEachWay(land, roadsIn, [&](const Way& way, const HexCell& cell) {
    if (cell.bridge != 0) decks.addSpline(way.points);
  });
  // A deck's ends are square, which a dash that never ends gives it.
  constexpr double kEndless = 1e5;
  stroke(drawing, decks, opaque(ink), land.pixels(0.68), land.pixels(0.1));
  stroke(drawing, decks, opaque(ink), land.pixels(0.56), kEndless);
  stroke(drawing, decks, opaque(deck), land.pixels(0.44), kEndless);
}

void addRoadLines(Drawing& drawing, const Land& land, const Inks& inks) {
  addDeckLines(drawing, land, inks.ink, mixed(inks.road, inks.ink, 0.1));
  Trace roads;
  forEachWay(land, roadsIn, [&](const Way& way, const HexCell& cell) {
    if (cell.bridge == 0) roads.addSpline(way.points);
  });
  stroke(drawing, roads, opaque(inks.ink), land.pixels(kRoadWidth + kCasing));
  stroke(drawing, std::move(roads), opaque(inks.road), land.pixels(kRoadWidth));
}

void addMasonry(Drawing& drawing, const Land& land, const Inks& inks) {
  constexpr double kYard = 0.14;
  TintedTraces roofs;
  Trace eaves;
  Trace walls;
  land.forEachCell([&](Offset at, const HexCell& cell) {
    if (cell.structure != 0) {
      const unsigned outer =
          63U & ~land.edgesTo(at, [&](Offset, const HexCell& next) { return next.structure == cell.structure; });
      // The higher, the lighter, as with the ground.
      const double dark = inks.style == ChartStyle::kLowInk ? 0.12 : 0.62 - (0.05 * std::min<int>(cell.structure, 8));
      land.addHexagon(roofs[opaque(mixed(inks.paper, inks.ink, dark))], at);
      land.addEdges(eaves, at, outer);
      land.addInset(eaves, at, outer, kYard);
    }
    if (cell.walls == 0 || cell.water > 0) return;
    const unsigned edges = land.edgesTo(
        at, [&](Offset, const HexCell& next) { return next.walls + next.water == 0 && !isFog(land.map, next); });
    land.addEdges(walls, at, edges & ~cell.roads);
    for (const int gate : directionsOf(edges & cell.roads)) {
      for (const double end : {0.0, 1.0})
        walls.addLine(std::array{land.pixelOf(at, land.onEdge(gate, end)),
                                 land.pixelOf(at, land.onEdge(gate, 0.28 + (0.44 * end)))});
    }
  });
  roofs.fillInto(drawing, 0.7);
  stroke(drawing, std::move(eaves), opaque(inks.ink), land.pixels(0.045));
  stroke(drawing, walls, opaque(inks.ink), land.pixels(0.17));
  stroke(drawing, walls, opaque(inks.paper), land.pixels(0.09));
  stroke(drawing, std::move(walls), opaque(inks.ink), land.pixels(0.1), land.pixels(0.125));
}

}  // namespace hexmap
