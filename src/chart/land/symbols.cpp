#include "chart/land/symbols.h"

#include "base/find.h"
#include "plan/centre_lines.h"
#include "plan/spots.h"

namespace hexmap {
namespace {

/// A chart symbol: a small picture that stands for a tree, a house, a farm field or a kind of ground.
struct SymbolPicture {
  std::string_view name;  ///< The name by which a terrain material in a theme refers to this chart symbol.
  /// The chart symbol's shapes, in the syntax of `MapIcon::shapes`. Filled shapes also get an outline.
  std::string_view shapes;
  double side = 0.42;  ///< The chart symbol's width and height, in hex radii.
  /// How many copies of a ground symbol an empty hex gets. It is 0 for a tree, house or farm field, which has its own
  /// position.
  int count = 3;
  Colour ChartColours::* fill = &ChartColours::paper;
  Colour ChartColours::* line = &ChartColours::ink;
};

constexpr std::array<SymbolPicture, 20> kSymbols{{
    {"broadleaf", "l 1 12,17 12,23; 12,16.5 ~3,20 3,12.5 ~0.5,6 7,5.5 ~12,-2 17,5.5 ~23.5,6 21,12.5 ~21,20", 0.5, 0,
     &ChartColours::leaves},
    {"conifer", "l 1 12,19 12,23.5; 12,0 17,10 14.5,10 20,19 4,19 9.5,10 7,10", 0.52, 0, &ChartColours::leaves},
    {"palm", "l 1 10,23 ~13,16 12,8; 12,8 ~5,6 2,13 ~1,2 11,6 ~8,0 12,1 ~15,2 13,6 ~23,2 22,13 ~19,6", 0.52, 0,
     &ChartColours::leaves},
    {"house", "12,3 22,12 19,12 19,21 5,21 5,12 2,12", 0.42, 0, &ChartColours::roofs},
    {"field", "3,4 23,4 21,20 1,20; l 1 8,4 6,20; l 1 13,4 11,20; l 1 18,4 16,20", 0.48, 0, &ChartColours::crops},
    {"peak", "0,21 9,3 14,12 17,8 24,21; l 1 9,3 8,10 11,14 10,21; l 1 17,8 16.5,14 18,17", 1.05, 1},
    {"hills", "l 1 0,16 ~6,4 13,16; l 1 10,11 ~17,3 24,16", 0.72, 1},
    {"waves", "l 1 0,13 ~3,8 6,13 ~9,8 12,13 ~15,8 18,13 ~21,8 24,13", 0.46, 1, &ChartColours::paper,
     &ChartColours::coast},
    {"shallows", "l 1 2,10 ~7,5 12,10 ~17,15 22,10; l 1 7,16 17,16", 0.42, 3, &ChartColours::paper,
     &ChartColours::coast},
    {"meadow", "l 1 8,16 7,11; l 1 12,16 12,9; l 1 16,16 17,11", 0.34, 1},
    {"leaves", "l 1 7,16 ~7,8 12,12 ~17,8 17,16", 0.3, 2},
    {"sand", "l 1 4,8 4.1,8; l 1 13,5 13.1,5; l 1 20,11 20.1,11; l 1 10,14 10.1,14; l 1 3,19 3.1,19; l 1 17,20 17.1,20",
     0.48, 7},
    {"earth", "l 1 3,10 11,10; l 1 12,16 21,16", 0.36, 3},
    {"rock", "2,19 4,11 10,8 14,13 13,19; 17,19 18,14 22,15 23,19", 0.42, 3},
    {"snow", "l 1 12,5 12,19; l 1 6,8.5 18,15.5; l 1 6,15.5 18,8.5", 0.3, 2, &ChartColours::paper,
     &ChartColours::coast},
    {"marsh", "l 1 1,17 23,17; l 1 6,21 18,21; l 1 12,17 12,6; l 1 9,17 6,9; l 1 15,17 18,9", 0.44, 3},
    {"paving", "l 1 1,8 23,8; l 1 1,16 23,16; l 1 8,8 8,16; l 1 17,8 17,16; l 1 12,3 12,8; l 1 12,16 12,21", 0.4, 2},
    {"plates", "l 1 3,8 21,8; l 1 3,16 21,16; l 1 8,3 8,21; l 1 16,3 16,21", 0.4, 2},
    {"ice", "l 1 1,18 8,12 14,13 22,4; l 1 8,12 7,4; l 1 14,13 18,21", 0.5, 3, &ChartColours::paper,
     &ChartColours::coast},
    {"lava", "12,2 ~20,11 18,17 ~16,22 12,22 ~4,21 6,13 ~8,15 9,13 ~9,7", 0.4, 3, &ChartColours::roofs},
}};

/// Returns the chart symbol with the given name, or null if there is none.
const SymbolPicture* symbolNamed(std::string_view name) { return findIn(kSymbols, name, &SymbolPicture::name); }

const SymbolPicture* signOf(const ChartedMapArea& land, Offset at, const HexCell& cell, const Material& material) {
  if (cell.water > 0) return symbolNamed(material.traits.frozen ? "ice" : "waves");
  if (!material[ThemeModelRole::kPeaks].empty() && summitAt(land.map.grid, at)) return symbolNamed("peak");
  return symbolNamed(material.traits.groundSymbol);
}

/// Returns the points in a hex where copies of a chart's ground symbol can go, best first. They avoid the hex's rivers,
/// roads and bridges.
std::vector<glm::dvec2> placesForSign(const SymbolPicture& sign, const ChartedMapArea& land, Offset at,
                                      const CentreLines& lines) {
  constexpr std::array<glm::dvec2, 7> kPlaces{
      {{-0.25, -0.25}, {0.26, 0.42}, {0.5, 0.08}, {-0.5, 0.08}, {0, 0.08}, {0.25, -0.25}, {-0.26, 0.42}}};
  constexpr double kJitter = 0.035;
  constexpr float kClearHalfWidths = 1.2F;
  // A chart symbol wider than this many hex radii needs a whole hex to itself.
  constexpr double kLargestScattered = 0.7;
  const glm::dvec2 mirror(land.jitter(at, 3).x > 0 ? -1 : 1, 1);
  std::vector<glm::dvec2> places;
  for (unsigned i = 0; i < kPlaces.size(); ++i) {
    const glm::dvec2 place = (kPlaces[i] * mirror) + (land.jitter(at, 4 + i) * kJitter);
    if (std::min({halfWidthsFrom(lines.rivers, place), halfWidthsFrom(lines.roads, place),
                  halfWidthsFrom(lines.bridges, place), halfWidthsFrom(lines.decks, place)}) > kClearHalfWidths)
      places.push_back(place);
  }
  if (sign.side > kLargestScattered) places.assign(places.size() == kPlaces.size() ? 1 : 0, {});
  return places;
}

void stampSymbol(Drawing& drawing, const ChartedMapArea& land, const ChartColours& inks, const SymbolPicture& symbol,
                 std::span<const glm::dvec2> centres) {
  VectorPath filled;
  VectorPath lines;
  for (const IconShape& shape : parseShapes(symbol.shapes)) {
    for (const glm::dvec2 centre : centres)
      (shape.width > 0 ? lines : filled).addShape(shape, centre, land.pixels(symbol.side));
  }
  // Symbols for kinds of ground are fainter than those for trees and houses. The dots of the sand symbol need a thicker
  // line to be visible.
  constexpr double kFaintLine = 0.68;
  constexpr double kFaintFill = 0.55;
  constexpr double kLineWidth = 0.024;
  constexpr double kDotWidth = 0.036;
  const OverlayColour line = opaque(inks.*symbol.line, symbol.count == 0 || symbol.side > 1 ? 1 : kFaintLine);
  const double width = land.pixels(symbol.name == "sand" ? kDotWidth : kLineWidth);
  fill(drawing, filled, opaque(inks.*symbol.fill, symbol.fill == &ChartColours::paper ? kFaintFill : 1));
  lines.steps.insert(lines.steps.end(), filled.steps.begin(), filled.steps.end());
  stroke(drawing, std::move(lines), line, width);
}

int countOfSign(const SymbolPicture& sign, const ChartedMapArea& land, const ChartColours& inks, Offset at) {
  if (sign.name != "waves") return sign.count;
  if (inks.style == ChartStyle::kLowInk) return 2;
  constexpr double kJitterWithoutWave = -0.2;
  // A wave symbol in every hex of the sea would look like a regular pattern, so three hexes in five have none.
  return land.jitter(at, 0).x > kJitterWithoutWave ? 0 : sign.count;
}

void addLandmark(Drawing& drawing, const ChartedMapArea& land, const ChartColours& inks, Offset at,
                 const PropPlacement& spot) {
  constexpr std::array<std::string_view, 3> kIcons{"castle", "temple", "grove"};
  constexpr double kDiscSide = 1.06;
  constexpr double kIconSide = 0.8;
  constexpr float kLeastScale = 0.7F;
  const glm::dvec2 centre = land.pixelOf(at, spot.point);
  const double scale = land.pixels(std::max(spot.scale, kLeastScale));
  addIcon(drawing, kDiscShape, centre, kDiscSide * scale, inks.paper, {});
  addIcon(drawing, iconNamed(kIcons[land.map.grid.at(at).landmark - 1])->shapes, centre, kIconSide * scale, inks.ink,
          inks.paper);
}

}  // namespace

void addSymbols(Drawing& drawing, const ChartedMapArea& land, const ChartColours& inks) {
  const TerrainMaterials materials(land.map);
  const HexTopOutline top = regularTop(land.map.grid.layout());
  GeometryStyle style = land.map.style;
  style.solidFactor = HexTopOutline::kStandardSize;
  std::map<const SymbolPicture*, std::vector<glm::dvec2>> places;
  Drawing landmarks;
  land.forEachCell([&](Offset at, const HexCell& cell) {
    if (isFog(land.map, cell) || cell.structure != 0) return;
    const SymbolPicture* sign = hasSpots(cell) ? nullptr : signOf(land, at, cell, materials.of(cell));
    const int signs = sign != nullptr ? countOfSign(*sign, land, inks, at) : 0;
    if (!hasSpots(cell) && signs == 0) return;
    const Neighbourhood cells = neighbourhoodOf(land.map, at);
    const CellPlan plan = planCell(land.map, cells, top);
    if (signs > 0) {
      const std::vector<glm::dvec2> clear = placesForSign(*sign, land, at, centreLinesOf(plan, top));
      for (int i = 0; i < signs && i < std::ssize(clear); ++i) places[sign].push_back(land.pixelOf(at, clear[i]));
      return;
    }
    const std::array byKind{symbolNamed(materials.of(cell).traits.treeSymbol), symbolNamed("field"),
                            symbolNamed("house")};
    for (const PropPlacement& spot : planSpots(style, materials, cells, plan, top)) {
      if (spot.kind == PropPlacement::Kind::kLandmark) {
        addLandmark(landmarks, land, inks, at, spot);
      } else {
        places[byKind[static_cast<std::size_t>(spot.kind)]].push_back(land.pixelOf(at, spot.point));
      }
    }
  });
  for (const auto& [symbol, centres] : places) stampSymbol(drawing, land, inks, *symbol, centres);
  drawing.insert(drawing.end(), landmarks.begin(), landmarks.end());
}

}  // namespace hexmap
