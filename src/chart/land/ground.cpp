#include "chart/land/ground.h"

#include "chart/land/symbols.h"
#include "chart/land/ways.h"

namespace hexmap {
namespace {

/// A terrain keeps its hue, but how light it is goes mostly by its level.
Colour groundColour(const Land& land, const HexCell& cell, const Inks& inks, const Tones& tones, const Dress& dress) {
  const Colour own = (*land.map.palette)[cell.terrain].colour;
  if (isFog(land.map, cell)) return mixed(inks.paper, inks.ink, inks.style == ChartStyle::kLowInk ? 0 : 0.3);
  if (isFrozen(dress, cell)) return mixed(inks.shallows, inks.paper, 0.72);
  if (cell.water > 0) return mixed(inks.shallows, inks.deeps, (cell.water - 1.0) / (cell.water + 1.5));
  if (inks.style == ChartStyle::kLowInk) return inks.paper;
  const bool colour = inks.style == ChartStyle::kColour;
  const double grey = 214 + (31 * tones.of(cell)) + (0.12 * (greyOf(own) - 160));
  const auto hueOf = [](Colour each) { return glm::dvec3(each.r, each.g, each.b) - greyOf(each); };
  const glm::dvec3 hue = colour ? hueOf(own) * (0.66 - (0.14 * tones.of(cell)))
                                : (hueOf(own) * 0.12) + (hueOf(inks.paper) * (1.3 - (0.45 * tones.of(cell))));
  const glm::u8vec3 sum(glm::clamp(hue + grey, 0.0, 255.0));
  return {sum.r, sum.g, sum.b};
}

void addCoasts(Drawing& drawing, const Land& land, const Inks& inks) {
  Trace coast;
  std::array<Trace, 2> ripples;
  Trace fog;
  land.forEachCell([&](Offset at, const HexCell& cell) {
    for (int k = 0; k < 3 && isFog(land.map, cell) && land.detailed(); ++k)
      fog.addLine(
          std::array{land.pixelOf(at, land.onEdge(0, k / 3.0)), land.pixelOf(at, land.onEdge(3, 1 - (k / 3.0)))});
    if (cell.water == 0) return;
    const unsigned dry =
        land.edgesTo(at, [&](Offset, const HexCell& next) { return next.water == 0 && !isFog(land.map, next); });
    land.addEdges(coast, at, dry);
    for (std::size_t i = 0; i < ripples.size() && land.detailed(); ++i)
      land.addInset(ripples[i], at, dry, i == 0 ? 0.1 : 0.24);
  });
  stroke(drawing, std::move(fog), opaque(inks.ink, 0.25), land.pixels(0.02));
  stroke(drawing, std::move(ripples[0]), opaque(inks.coast, 0.55), land.pixels(0.022));
  stroke(drawing, std::move(ripples[1]), opaque(inks.coast, 0.28), land.pixels(0.018));
  stroke(drawing, std::move(coast), opaque(inks.coast), land.pixels(0.055));
}

void addFields(Drawing& drawing, const Land& land, const Inks& inks) {
  const bool sparing = inks.style == ChartStyle::kLowInk;
  for (const Field& field : drawnFields(*land.map.fields)) {
    TintedTraces tints;
    TintedTraces bands;
    Trace borders;
    land.forEachCell([&](Offset at, const HexCell&) {
      const int value = field.at(at);
      if (value == 0) return;
      const Tint tint = tintOf(field, value);
      const Colour colour = inks.style == ChartStyle::kColour ? tint.colour : mixed(tint.colour, inks.contour, 0.3);
      if (!sparing) land.addHexagon(tints[opaque(colour, field.numeric() ? 0.6 * tint.opacity / 255 : 0.06)], at);
      if (field.numeric()) return;
      const unsigned edges = land.edgesTo(
          at, [&](Offset next, const HexCell& other) { return field.at(next) != value && !isFog(land.map, other); });
      if (!sparing) land.addBand(bands[opaque(colour, 0.6)], at, edges, 0.15);
      land.addInset(borders, at, edges, sparing ? 0.15 : 0);
    });
    tints.fillInto(drawing);
    bands.fillInto(drawing);
    stroke(drawing, std::move(borders), opaque(inks.ink), land.pixels(0.05), land.pixels(0.125));
  }
}

}  // namespace

void addChartLand(Drawing& drawing, const Land& land, const Inks& inks, const Tones& tones, bool grid) {
  const Dress dress(land.map);
  TintedTraces grounds;
  Trace lines;
  land.forEachCell([&](Offset at, const HexCell& cell) {
    land.addHexagon(grounds[opaque(groundColour(land, cell, inks, tones, dress))], at);
    // Each edge once.
    if (grid)
      land.addEdges(
          lines, at,
          63U & ~(56U & land.edgesTo(at, [&](Offset next, const HexCell&) { return land.cells.contains(next); })));
  });
  grounds.fillInto(drawing, 0.7);
  stroke(drawing, std::move(lines), opaque(inks.ink, 0.34), std::max(0.5, land.pixels(0.016)));
  addRelief(drawing, land, inks.contour, inks.style == ChartStyle::kLowInk ? 0 : 0.085);
  addCoasts(drawing, land, inks);
  addFields(drawing, land, inks);
  addRiverLines(drawing, land, inks);
  addRoadLines(drawing, land, inks);
  addMasonry(drawing, land, inks);
  if (land.detailed()) addSymbols(drawing, land, inks);
}

}  // namespace hexmap
