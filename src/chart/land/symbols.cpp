#include "chart/land/symbols.h"

#include "base/find.h"
#include "chart/land/ways.h"
#include "mesh/props/props.h"

namespace hexmap {
namespace {

struct Symbol {
  std::string_view name;    ///< For the sign of a material, that material or its grain.
  std::string_view shapes;  ///< As an icon's. What is filled is outlined too.
  double side = 0.42;       ///< In radii.
  int count = 3;
  Colour Inks::* fill = &Inks::paper;
  Colour Inks::* line = &Inks::ink;
};

constexpr std::array<Symbol, 20> kSymbols{{
    {"broadleaf", "l 1 12,17 12,23; 12,16.5 ~3,20 3,12.5 ~0.5,6 7,5.5 ~12,-2 17,5.5 ~23.5,6 21,12.5 ~21,20", 0.56, 0,
     &Inks::leaves},
    {"conifer", "l 1 12,19 12,23.5; 12,0 17,10 14.5,10 20,19 4,19 9.5,10 7,10", 0.58, 0, &Inks::leaves},
    {"palm", "l 1 10,23 ~13,16 12,8; 12,8 ~5,6 2,13 ~1,2 11,6 ~8,0 12,1 ~15,2 13,6 ~23,2 22,13 ~19,6", 0.58, 0,
     &Inks::leaves},
    {"house", "12,3 22,12 19,12 19,21 5,21 5,12 2,12", 0.5, 0, &Inks::roofs},
    {"field", "3,4 23,4 21,20 1,20; l 1 8,4 6,20; l 1 13,4 11,20; l 1 18,4 16,20", 0.48, 0, &Inks::crops},
    {"peak", "0,21 9,3 14,12 17,8 24,21; l 1 9,3 8,10 11,14 10,21; l 1 17,8 16.5,14 18,17", 1.05, 1},
    {"hills", "l 1 0,16 ~6,4 13,16; l 1 10,11 ~17,3 24,16", 0.72, 1},
    {"waves", "l 1 0,13 ~3,8 6,13 ~9,8 12,13 ~15,8 18,13 ~21,8 24,13", 0.46, 1, &Inks::paper, &Inks::coast},
    {"shallows", "l 1 2,10 ~7,5 12,10 ~17,15 22,10; l 1 7,16 17,16", 0.42, 3, &Inks::paper, &Inks::coast},
    {"meadow", "l 1 8,16 7,11; l 1 12,16 12,9; l 1 16,16 17,11", 0.34, 1},
    {"leaves", "l 1 7,16 ~7,8 12,12 ~17,8 17,16", 0.3, 2},
    {"sand", "l 1 4,8 4.1,8; l 1 13,5 13.1,5; l 1 20,11 20.1,11; l 1 10,14 10.1,14; l 1 3,19 3.1,19; l 1 17,20 17.1,20",
     0.48, 7},
    {"earth", "l 1 3,10 11,10; l 1 12,16 21,16", 0.36, 3},
    {"rock", "2,19 4,11 10,8 14,13 13,19; 17,19 18,14 22,15 23,19", 0.42, 3},
    {"snow", "l 1 12,5 12,19; l 1 6,8.5 18,15.5; l 1 6,15.5 18,8.5", 0.3, 2, &Inks::paper, &Inks::coast},
    {"marsh", "l 1 1,17 23,17; l 1 6,21 18,21; l 1 12,17 12,6; l 1 9,17 6,9; l 1 15,17 18,9", 0.44, 3},
    {"paving", "l 1 1,8 23,8; l 1 1,16 23,16; l 1 8,8 8,16; l 1 17,8 17,16; l 1 12,3 12,8; l 1 12,16 12,21", 0.4, 2},
    {"plates", "l 1 3,8 21,8; l 1 3,16 21,16; l 1 8,3 8,21; l 1 16,3 16,21", 0.4, 2},
    {"ice", "l 1 1,18 8,12 14,13 22,4; l 1 8,12 7,4; l 1 14,13 18,21", 0.5, 3, &Inks::paper, &Inks::coast},
    {"lava", "12,2 ~20,11 18,17 ~16,22 12,22 ~4,21 6,13 ~8,15 9,13 ~9,7", 0.4, 3, &Inks::roofs},
}};

/// Null if there is none.
const Symbol* symbolNamed(std::string_view name) { return findIn(kSymbols, name, &Symbol::name); }

const Symbol* signOf(const Land& land, Offset at, const HexCell& cell, const Material& material) {
  if (cell.water > 0) return symbolNamed(material.traits.frozen ? "ice" : "waves");
  const bool summit = !material[Slot::kPeaks].empty() && cell.level() >= 3 &&
                      land.edgesTo(at, [&](Offset, const HexCell& next) { return next.level() < cell.level(); }) != 0;
  if (summit) return symbolNamed("peak");
  return symbolNamed(material.traits.groundSymbol);
}

/// Where there is room, best first.
std::vector<glm::dvec2> spotsIn(const Land& land, Offset at) {
  std::vector<glm::dvec2> spots{{-0.25, -0.25}, {0.26, 0.42},  {0.5, 0.08},  {-0.5, 0.08},
                                {0, 0.08},      {0.25, -0.25}, {-0.26, 0.42}};
  const bool mirrored = land.jitter(at, 3).x > 0;
  for (unsigned i = 0; i < spots.size(); ++i)
    spots[i] = (spots[i] * glm::dvec2(mirrored ? -1 : 1, 1)) + (land.jitter(at, 4 + i) * 0.035);
  for (const Way& way : waysIn(land, at)) {
    for (std::size_t i = 1; i < way.points.size(); ++i) {
      const Capsule stretch{way.points[i - 1], way.points[i], static_cast<float>(0.17 + (way.width / 2))};
      std::erase_if(spots, [&](glm::dvec2 spot) { return stretch.distanceTo(spot) < 0; });
    }
  }
  return spots;
}

void stampSymbol(Drawing& drawing, const Land& land, const Inks& inks, const Symbol& symbol,
                 std::span<const glm::dvec2> centres) {
  Trace filled;
  Trace lines;
  for (const IconShape& shape : parseShapes(symbol.shapes)) {
    for (const glm::dvec2 centre : centres)
      (shape.width > 0 ? lines : filled).addShape(shape, centre, land.pixels(symbol.side));
  }
  const Tint line = opaque(inks.*symbol.line, symbol.count == 0 || symbol.side > 1 ? 1 : 0.68);
  const double width = land.pixels(symbol.name == "sand" ? 0.036 : 0.024);
  fill(drawing, filled, opaque(inks.*symbol.fill, symbol.fill == &Inks::paper ? 0.55 : 1));
  lines.steps.insert(lines.steps.end(), filled.steps.begin(), filled.steps.end());
  stroke(drawing, std::move(lines), line, width);
}

int countOfSign(const Symbol& sign, const Land& land, const Inks& inks, Offset at) {
  if (sign.name != "waves") return sign.count;
  if (inks.style == ChartStyle::kLowInk) return 2;
  // One to a hex would make a pattern of the sea.
  return land.jitter(at, 0).x > -0.2 ? 0 : sign.count;
}

}  // namespace

void addSymbols(Drawing& drawing, const Land& land, const Inks& inks) {
  constexpr std::array<std::string_view, 3> kLandmarks{"castle", "temple", "grove"};
  const Dress dress(land.map);
  std::map<const Symbol*, std::vector<glm::dvec2>> places;
  Drawing landmarks;
  land.forEachCell([&](Offset at, const HexCell& cell) {
    if (isFog(land.map, cell) || cell.structure != 0) return;
    if (cell.landmark != 0 && cell.water == 0) {
      addIcon(landmarks, kDiscShape, land.pixelOf(at), land.pixels(1.06), inks.paper, {});
      addIcon(landmarks, iconNamed(kLandmarks[cell.landmark - 1])->shapes, land.pixelOf(at), land.pixels(0.8), inks.ink,
              inks.paper);
      return;
    }
    std::vector<glm::dvec2> spots = spotsIn(land, at);
    std::size_t used = 0;
    const auto put = [&](const Symbol* symbol, int count) {
      for (; count > 0 && used < spots.size(); --count) places[symbol].push_back(land.pixelOf(at, spots[used++]));
    };
    if (cell.water == 0) {
      put(symbolNamed("house"), kBuildingCounts[cell.buildings]);
      put(symbolNamed("field"), kFarmCounts[cell.farms]);
      if (cell.plants != 0) put(symbolNamed(dress.of(cell).traits.treeSymbol), kPlantCounts[cell.plants]);
    }
    const Symbol* sign = used == 0 ? signOf(land, at, cell, dress.of(cell)) : nullptr;
    if (sign == nullptr) return;
    if (sign->side > 0.7) spots.assign(spots.size() == 7 ? 1 : 0, {0, 0.02});
    put(sign, countOfSign(*sign, land, inks, at));
  });
  for (const auto& [symbol, centres] : places) stampSymbol(drawing, land, inks, *symbol, centres);
  drawing.insert(drawing.end(), landmarks.begin(), landmarks.end());
}

}  // namespace hexmap
