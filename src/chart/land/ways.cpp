#include "chart/land/ways.h"

#include <map>

#include "plan/centre_lines.h"

// Widths in this file are in hex radii.

namespace hexmap {
namespace {

/// The outline of a river or a road adds this much to its width, on both sides together.
constexpr double kCasing = 0.05;
constexpr double kRoadWidth = 0.115;
/// A dashed line has square ends, so a dash of this many pixels gives a whole line with square ends.
constexpr double kEndlessDash = 1e5;

/// Vector paths of one kind, such as roads, grouped by line width so that each width is stroked in one operation.
using PathsByWidth = std::map<double, VectorPath>;

/// The vector paths of the rivers, roads, bridges and walls in an area of a chart, in pixels.
struct ChartFeaturePaths {
  PathsByWidth rivers;
  PathsByWidth roads;
  VectorPath bridges;
  VectorPath decks;
  VectorPath platforms;
  VectorPath walls;
};

/// Returns the line width of a river or road on a chart. It is narrower than the real one, to leave room for symbols
/// and names.
double inkedWidth(const CentreLine& line, double shareOfHalfWidth, double least) {
  constexpr double kStep = 0.01;
  const double halfWidth = std::max(line.front().halfWidth, line.back().halfWidth);
  return std::max(least, std::round(halfWidth * shareOfHalfWidth / kStep) * kStep);
}

void addCentreLine(VectorPath& path, const ChartedMapArea& land, Offset at, const CentreLine& line) {
  std::vector<glm::dvec2> pixels;
  pixels.reserve(line.size());
  for (const CentreLinePoint& point : line) pixels.push_back(land.pixelOf(at, point.at));
  pixels.size() == 2 ? path.addLine(pixels) : path.addSpline(pixels);
}

void addBarriers(VectorPath& path, const ChartedMapArea& land, const Neighbourhood& cells, const CellPlan& plan) {
  for (int d = 0; d < kDirections; ++d) {
    // Where two neighbouring cells are both drawn, only one of them draws the wall between them.
    if (d >= 3 && land.cells.contains(cells.next[d].at)) continue;
    const HexEdgeBarrier& barrier = plan.edges[d].barrier;
    const auto addPart = [&](EdgeSpan part) {
      path.addLine(std::array{land.pixelOf(cells.own.at, land.onEdge(d, part.from)),
                              land.pixelOf(cells.own.at, land.onEdge(d, part.to))});
    };
    barrier.forEachClosedPart(addPart);
    // A tower stands at each end of a hex edge's wall, so it is drawn as a dot even where a gap in the wall reaches
    // that end.
    if (barrier.opening.width() > 0 && barrier.opening.from == 0) addPart({0, 0});
    if (barrier.opening.to == 1) addPart({1, 1});
  }
}

ChartFeaturePaths pathsOf(const ChartedMapArea& land) {
  constexpr double kRiverShare = 0.78;
  constexpr double kRoadShare = 0.55;
  const HexTopOutline top = regularTop(land.map.grid.layout());
  ChartFeaturePaths paths;
  for (const CellRect piece : piecesOf(land.cells, kChunkSide)) {
    const HexCell layers = land.map.grid.extentIn(grown(piece, 1)).layers();
    if (layers.river + layers.roads + layers.bridge + layers.walls == 0) continue;
    ChartedMapArea{land.map, piece}.forEachCell([&](Offset at, const HexCell&) {
      const Neighbourhood cells = neighbourhoodOf(land.map, at);
      const CellPlan plan = planCell(land.map, cells, top);
      const CentreLines lines = centreLinesOf(plan, top);
      for (const CentreLine& line : lines.rivers)
        addCentreLine(paths.rivers[inkedWidth(line, kRiverShare, 0)], land, at, line);
      for (const CentreLine& line : lines.roads)
        addCentreLine(paths.roads[inkedWidth(line, kRoadShare, kRoadWidth)], land, at, line);
      for (const CentreLine& line : lines.bridges) addCentreLine(paths.bridges, land, at, line);
      for (const CentreLine& line : lines.decks)
        addCentreLine(line.front().at == line.back().at ? paths.platforms : paths.decks, land, at, line);
      addBarriers(paths.walls, land, cells, plan);
    });
  }
  return paths;
}

/// Draws rivers or roads as outlined lines. All outlines are drawn before any inner colour, so that the lines merge at
/// junctions.
void strokeWithCasing(Drawing& drawing, const ChartedMapArea& land, const PathsByWidth& paths, Colour casing,
                      Colour filling) {
  for (const auto& [width, path] : paths) stroke(drawing, path, opaque(casing), land.pixels(width + kCasing));
  for (const auto& [width, path] : paths) stroke(drawing, path, opaque(filling), land.pixels(width));
}

void strokeDecks(Drawing& drawing, const ChartedMapArea& land, const ChartFeaturePaths& paths, Colour ink,
                 Colour deck) {
  constexpr double kAcrossPiers = 0.68;
  constexpr double kPierLength = 0.1;
  constexpr double kAcrossParapets = 0.56;
  constexpr double kAcrossDeck = 0.44;
  constexpr double kPlatformGrowth = 0.2;
  stroke(drawing, paths.decks, opaque(ink), land.pixels(kAcrossPiers), land.pixels(kPierLength));
  for (const auto& [colour, width] : {std::pair(ink, kAcrossParapets), std::pair(deck, kAcrossDeck)}) {
    stroke(drawing, paths.decks, opaque(colour), land.pixels(width), kEndlessDash);
    stroke(drawing, paths.platforms, opaque(colour), land.pixels(width + kPlatformGrowth));
  }
}

void addStructures(Drawing& drawing, const ChartedMapArea& land, const ChartColours& inks) {
  constexpr double kInnerOutlineDepth = 0.14;
  constexpr double kOutlineWidth = 0.045;
  // A building's roof is a mix of the chart's paper and ink colours, and these are fractions of ink. A taller building
  // is lighter, as higher ground is.
  constexpr double kLowInkRoof = 0.12;
  constexpr double kLowestRoof = 0.62;
  constexpr double kLighterPerLevel = 0.05;
  constexpr int kMostLevels = 8;
  PathsByTint roofs;
  VectorPath outlines;
  land.forEachCell([&](Offset at, const HexCell& cell) {
    if (cell.structure == 0) return;
    const unsigned outer =
        kAllEdges & ~land.edgesTo(at, [&](Offset, const HexCell& next) { return next.structure == cell.structure; });
    const double dark = inks.style == ChartStyle::kLowInk
                            ? kLowInkRoof
                            : kLowestRoof - (kLighterPerLevel * std::min<int>(cell.structure, kMostLevels));
    land.addHexagon(roofs[opaque(mixed(inks.paper, inks.ink, dark))], at);
    land.addEdges(outlines, at, outer);
    land.addInset(outlines, at, outer, kInnerOutlineDepth);
  });
  roofs.fillInto(drawing, kSeamPixels);
  stroke(drawing, std::move(outlines), opaque(inks.ink), land.pixels(kOutlineWidth));
}

/// Draws walls on a chart as a dark line with a light core, which dark dashes divide to look like battlements.
void strokeWalls(Drawing& drawing, const ChartedMapArea& land, const VectorPath& walls, const ChartColours& inks) {
  constexpr double kWidth = 0.17;
  constexpr double kCore = 0.09;
  constexpr double kDashWidth = 0.1;
  constexpr double kDashLength = 0.125;
  stroke(drawing, walls, opaque(inks.ink), land.pixels(kWidth));
  stroke(drawing, walls, opaque(inks.paper), land.pixels(kCore));
  stroke(drawing, walls, opaque(inks.ink), land.pixels(kDashWidth), land.pixels(kDashLength));
}

}  // namespace

void addLinesAndStructures(Drawing& drawing, const ChartedMapArea& land, const ChartColours& inks) {
  constexpr double kAcrossBridge = 0.27;
  constexpr double kBridgeParapets = 0.1;
  const ChartFeaturePaths paths = pathsOf(land);
  strokeWithCasing(drawing, land, paths.rivers, inks.coast, inks.river);
  strokeDecks(drawing, land, paths, inks.ink, inks.deck);
  strokeWithCasing(drawing, land, paths.roads, inks.ink, inks.road);
  stroke(drawing, paths.bridges, opaque(inks.ink), land.pixels(kAcrossBridge), kEndlessDash);
  stroke(drawing, paths.bridges, opaque(inks.deck), land.pixels(kAcrossBridge - kBridgeParapets), kEndlessDash);
  addStructures(drawing, land, inks);
  strokeWalls(drawing, land, paths.walls, inks);
}

void addDeckLines(Drawing& drawing, const ChartedMapArea& land, Colour ink, Colour deck) {
  if (land.map.grid.extent().layers().bridge != 0) strokeDecks(drawing, land, pathsOf(land), ink, deck);
}

}  // namespace hexmap
