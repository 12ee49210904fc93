#include "chart/land/ground.h"

#include "chart/land/symbols.h"
#include "chart/land/ways.h"
#include "theme/terrain_materials.h"

namespace hexmap {
namespace {

/// Returns the chart's colour for a hex of dry land. The hue comes from its terrain, and the lightness mostly from its
/// elevation.
Colour dryGroundColour(Colour own, double tone, const ChartColours& inks) {
  // These constants are grey levels, on a scale from 0 to 255.
  constexpr double kMiddleGrey = 214;
  constexpr double kGreyPerTone = 31;
  constexpr double kUsualOwnGrey = 160;
  constexpr double kShareOfOwn = 0.12;
  // Each pair is the strength of a hue at medium elevation, and how much weaker the hue is at the highest elevation.
  constexpr glm::dvec2 kOwnHue(0.66, 0.14);
  constexpr glm::dvec2 kPaperHue(1.3, 0.45);
  const double grey = kMiddleGrey + (kGreyPerTone * tone) + (kShareOfOwn * (greyOf(own) - kUsualOwnGrey));
  const auto hueOf = [](Colour each) { return glm::dvec3(each.r, each.g, each.b) - greyOf(each); };
  const glm::dvec3 hue = inks.style == ChartStyle::kColour
                             ? hueOf(own) * (kOwnHue.x - (kOwnHue.y * tone))
                             : (hueOf(own) * kShareOfOwn) + (hueOf(inks.paper) * (kPaperHue.x - (kPaperHue.y * tone)));
  const glm::u8vec3 sum(glm::clamp(hue + grey, 0.0, 255.0));
  return {sum.r, sum.g, sum.b};
}

Colour groundColour(const ChartedMapArea& land, const HexCell& cell, const ChartColours& inks,
                    const ElevationBrightness& tones, const TerrainMaterials& materials) {
  constexpr double kInkInFog = 0.3;
  constexpr double kPaperInIce = 0.72;
  constexpr double kSlowerDarkening = 1.5;
  const bool lowInk = inks.style == ChartStyle::kLowInk;
  if (isFog(land.map, cell)) return mixed(inks.paper, inks.ink, lowInk ? 0 : kInkInFog);
  if (isFrozen(materials, cell)) return mixed(inks.shallows, inks.paper, kPaperInIce);
  if (cell.water > 0) return mixed(inks.shallows, inks.deeps, (cell.water - 1.0) / (cell.water + kSlowerDarkening));
  return lowInk ? inks.paper : dryGroundColour((*land.map.palette)[cell.terrain].colour, tones.of(cell), inks);
}

void addCoasts(Drawing& drawing, const ChartedMapArea& land, const ChartColours& inks) {
  constexpr LineStyle kFogHatching{0.02, 0.25};
  constexpr LineStyle kCoast{0.055};
  constexpr std::array<LineStyle, 2> kRipples{{{0.022, 0.55}, {0.018, 0.28}}};
  constexpr std::array kRipplesFromCoast{0.1, 0.24};
  VectorPath coast;
  std::array<VectorPath, 2> ripples;
  VectorPath fog;
  land.forEachCell([&](Offset at, const HexCell& cell) {
    for (int k = 0; k < 3 && isFog(land.map, cell) && land.detailed(); ++k)
      fog.addLine(
          std::array{land.pixelOf(at, land.onEdge(0, k / 3.0)), land.pixelOf(at, land.onEdge(3, 1 - (k / 3.0)))});
    if (cell.water == 0) return;
    const unsigned dry =
        land.edgesTo(at, [&](Offset, const HexCell& next) { return next.water == 0 && !isFog(land.map, next); });
    land.addEdges(coast, at, dry);
    for (std::size_t i = 0; i < ripples.size() && land.detailed(); ++i)
      land.addInset(ripples[i], at, dry, kRipplesFromCoast[i]);
  });
  land.draw(drawing, std::move(fog), inks.ink, kFogHatching);
  for (std::size_t i = 0; i < ripples.size(); ++i) land.draw(drawing, std::move(ripples[i]), inks.coast, kRipples[i]);
  land.draw(drawing, std::move(coast), inks.coast, kCoast);
}

void addFields(Drawing& drawing, const ChartedMapArea& land, const ChartColours& inks) {
  constexpr double kBrownInParchment = 0.3;
  constexpr double kNumberOpacity = 0.6;
  constexpr double kRegionOpacity = 0.06;
  constexpr LineStyle kBand{0.15, 0.6};
  constexpr LineStyle kBorder{.width = 0.05, .dash = 0.125};
  const bool sparing = inks.style == ChartStyle::kLowInk;
  for (const Field& field : drawnFields(*land.map.fields)) {
    PathsByTint tints;
    PathsByTint bands;
    VectorPath borders;
    land.forEachCell([&](Offset at, const HexCell&) {
      const int value = field.at(at);
      if (value == 0) return;
      const OverlayColour tint = tintOf(field, value);
      const Colour colour =
          inks.style == ChartStyle::kColour ? tint.colour : mixed(tint.colour, inks.contour, kBrownInParchment);
      if (!sparing)
        land.addHexagon(tints[opaque(colour, field.numeric() ? kNumberOpacity * tint.opacity / 255 : kRegionOpacity)],
                        at);
      if (field.numeric()) return;
      const unsigned edges = land.edgesTo(
          at, [&](Offset next, const HexCell& other) { return field.at(next) != value && !isFog(land.map, other); });
      if (!sparing) land.addBand(bands[opaque(colour, kBand.opacity)], at, edges, kBand.width);
      land.addInset(borders, at, edges, sparing ? kBand.width : 0);
    });
    tints.fillInto(drawing);
    bands.fillInto(drawing);
    land.draw(drawing, std::move(borders), inks.ink, kBorder);
  }
}

}  // namespace

void addChartLand(Drawing& drawing, const ChartedMapArea& land, const ChartColours& inks,
                  const ElevationBrightness& tones, bool grid) {
  constexpr LineStyle kGrid{0.016, 0.34};
  constexpr double kThinnestGridPixels = 0.5;
  constexpr double kShadeOfStep = 0.085;
  constexpr unsigned kLastThreeEdges = 0b111000;
  const TerrainMaterials materials(land.map);
  PathsByTint grounds;
  VectorPath lines;
  land.forEachCell([&](Offset at, const HexCell& cell) {
    land.addHexagon(grounds[opaque(groundColour(land, cell, inks, tones, materials))], at);
    // Where two neighbouring cells are both drawn, only one of them draws the grid line between them.
    if (grid)
      land.addEdges(lines, at, kAllEdges & ~(kLastThreeEdges & land.edgesTo(at, [&](Offset next, const HexCell&) {
                                 return land.cells.contains(next);
                               })));
  });
  grounds.fillInto(drawing, kSeamPixels);
  stroke(drawing, std::move(lines), opaque(inks.ink, kGrid.opacity),
         std::max(kThinnestGridPixels, land.pixels(kGrid.width)));
  addRelief(drawing, land, inks.contour, inks.style == ChartStyle::kLowInk ? 0 : kShadeOfStep);
  addCoasts(drawing, land, inks);
  addFields(drawing, land, inks);
  addLinesAndStructures(drawing, land, inks);
  if (land.detailed()) addSymbols(drawing, land, inks);
}

}  // namespace hexmap
