#include "mesh/space.h"

#include "map/landscape.h"
#include "mesh/landscape/masonry.h"
#include "mesh/landscape/water.h"

namespace hexmap {

glm::dvec3 topOf(const Map& map, Offset cell) {
  const Offset name = map.grid.shape().wrapped(cell);
  const HexCell& held = map.grid.at(name);
  const glm::dvec2 regular = cellCentre(map.grid.layout(), cell);
  const glm::dvec2 centre = regular + displacement(map, regular);
  double level = static_cast<double>(standingLevel(held)) + (isOpenWater(held) ? -kWaterDrop : liftOf(map.style, name));
  if (held.structure != 0) level = std::max(level, held.level() + held.structure - double{kRoofDrop});
  return {centre.x, level * map.style.levelHeight(), centre.y};
}

Offset cellUnder(const Map& map, glm::dvec2 place) { return cellAt(map.grid.layout(), undisplaced(map, place)); }

double ceilingOf(const Map& map, const CellSummary& extent) {
  const double lift = GroundDisplacementNoise::kLift * map.style.irregularity;
  return ((extent.surface + lift) * map.style.levelHeight()) + propHeightAmong(map, extent);
}

Box boundsOf(const Map& map, CellRect rect) {
  const CellRect bounds = map.grid.bounds();
  const CellRect reach =
      overlap(grown(rect, 1), map.grid.shape().wrap ? CellRect{{-1, 0}, {bounds.end.col + 1, bounds.end.row}} : bounds);
  CellSummary extent = map.grid.extentIn(reach);
  if (extent.levels.empty()) extent.surface = map.grid.levels().low;
  const bool inland = reach == grown(rect, 1) && extent.layers().absent == 0;
  const double low = inland ? extent.levels.low - 1.0 - GroundDisplacementNoise::kLift : baseLevel(map);
  const double margin =
      (extent.hasScenery() ? kWidestProp : 1) + (GroundDisplacementNoise::kFurthest * map.style.irregularity);
  const Layout layout = map.grid.layout();
  const glm::dvec2 shift = latticeUnit(layout) * (layout.pointy() ? glm::dvec2(1, 0) : glm::dvec2(0, 1));
  const glm::dvec2 min = (glm::dvec2(reach.begin.col, reach.begin.row) * cellPitch(layout)) - margin;
  const glm::dvec2 max = (glm::dvec2(reach.end.col - 1, reach.end.row - 1) * cellPitch(layout)) + shift + margin;
  return {{min.x, low * map.style.levelHeight(), min.y}, {max.x, ceilingOf(map, extent), max.y}};
}

Box boundsOfLaps(const Map& map) {
  const Box box = boundsOf(map, map.grid.bounds());
  const double aside = std::ranges::max(lapsOf(map.grid.shape())) * lapWidth(map.grid.shape());
  return {box.movedEast(-aside).min, box.movedEast(aside).max};
}

CellRect cellsUnder(Layout layout, glm::dvec2 a, glm::dvec2 b) {
  // A hexagon reaches one lattice unit from its centre, and every other line of cells is shifted by one more unit.
  constexpr double kFarOffMap = 4.0 * kMaxMapSide;
  const glm::dvec2 behind = layout.pointy() ? glm::dvec2(2, 1) : glm::dvec2(1, 2);
  const glm::dvec2 pitch = latticePitch(layout);
  const glm::dvec2 low = glm::ceil(((glm::min(a, b) / latticeUnit(layout)) - behind) / pitch);
  const glm::dvec2 high = glm::floor(((glm::max(a, b) / latticeUnit(layout)) + 1.0) / pitch);
  const glm::ivec2 begin(glm::clamp(low, -kFarOffMap, kFarOffMap));
  const glm::ivec2 last(glm::clamp(high, -kFarOffMap, kFarOffMap));
  return {{begin.x, begin.y}, {last.x + 1, last.y + 1}};
}

double groundCeiling(const Map& map, glm::dvec2 place, double reach) {
  // Half of the slope up to a higher neighbour lies in a cell's own hexagon.
  constexpr double kWidestHalfSlope = 0.5;
  const double withConnectors =
      reach + kWidestHalfSlope + (GroundDisplacementNoise::kFurthest * map.style.irregularity);
  const CellRect cells = cellsUnder(map.grid.layout(), place - withConnectors, place + withConnectors);
  return ceilingOf(map, map.grid.extentIn(cells));
}

}  // namespace hexmap
