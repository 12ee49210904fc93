#include "exchange/print/print_settings.h"

#include "exchange/pictures/picture_frame.h"
#include "map/reframe.h"

namespace hexmap {

Print3dSettings::Print3dSettings(const ExportRequest& what)
    : map(withWrap(what.map, false).value()), base(what.options[kPrintBaseMmOption]) {
  // By default the printed map fits a common 3D printer's bed, with hexes at most an inch wide.
  constexpr double kBed = 200;
  constexpr double kInch = 25.4;
  const Options& options = what.options;
  const GridShape& shape = map.grid.shape();
  const glm::dvec2 hexes = hexesAcross(shape);
  hex = options.automatic(kPrintBedOption) ? std::min(kInch, kBed / std::max(hexes.x, hexes.y)) : kInch;
  if (!options.automatic(kPrintHexMmOption)) hex = options[kPrintHexMmOption];
  radius = hex / kCellWidth;
  level = options.automatic(kPrintLevelMmOption) ? radius * map.style.levelHeight() : options[kPrintLevelMmOption];
  groove = std::min({0.5, base / 3, hex / 20});
  top = regularTop(shape.layout, static_cast<float>(map.style.solidFactor));
  unit = latticeUnit(shape.layout) * radius;
  north = (hexes.y * hex / unit.y) - 1;

  const HexCell layers = map.grid.extent().layers();
  const auto fits = [&](bool wanted, double across, std::string_view name) {
    if (wanted && across < kFinest) tooSmall.push_back(name);
    return wanted && across >= kFinest;
  };
  // A printed detail is left out if its finest part, estimated as a fraction of the hex width, is too small for a 3D
  // printer.
  lines = fits(options[kPrintLinesOption], hex / 5, "hex lines");
  roads = fits(layers.roads + layers.river + layers.bridge > 0, hex / 7, "roads, rivers and bridges");
  props = fits(options[kPrintPropsOption], hex / 12, "trees and buildings");

  lowest = map.grid.levels().high + UINT8_MAX;
  for (const CellRect piece : piecesOf(map.grid.bounds(), kChunkSide)) {
    if (map.grid.extentIn(piece).levels.low >= lowest) continue;
    forEachIn(piece, [&](Offset at) {
      if (map.grid.at(at).absent == 0) lowest = std::min(lowest, printedLevel(map.grid.at(at)));
    });
  }
}

void addFacet(Print3dTriangles& facets, glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) {
  if (a != b && b != c && c != a) facets.insert(facets.end(), {a, b, c});
}

void addBand(Print3dTriangles& facets, const VertexLoop& outer, const VertexLoop& inner) {
  for (std::size_t i = 0; i < outer.size(); ++i) {
    const std::size_t next = (i + 1) % outer.size();
    addFacet(facets, outer[i], inner[i], outer[next]);
    addFacet(facets, outer[next], inner[i], inner[next]);
  }
}

void addRing(Print3dTriangles& facets, const VertexLoop& outer, const VertexLoop& inner) {
  // Each side of the outer polygon forms a triangle with the inner polygon's vertex that is nearest to the line through
  // that side.
  const auto nearestTo = [&](std::size_t side) {
    const glm::dvec2 from = outer[side % outer.size()];
    const glm::dvec2 way = glm::normalize(glm::dvec2(outer[(side + 1) % outer.size()]) - from);
    // The direction in which distance is measured is rotated slightly, so that ties between equally near vertices
    // always break the same way.
    const glm::dvec2 across = glm::dvec2(-way.y, way.x) + (1e-3 * way);
    const double sense = glm::dot(glm::dvec2(inner[0]) - from, across) > 0 ? 1 : -1;
    return static_cast<std::size_t>(
        std::ranges::min_element(inner, {}, [&](glm::dvec2 point) { return sense * glm::dot(point - from, across); }) -
        inner.begin());
  };
  for (std::size_t side = 0, at = nearestTo(0); side < outer.size(); ++side) {
    const glm::dvec3 corner = outer[(side + 1) % outer.size()];
    addFacet(facets, outer[side], inner[at], corner);
    for (const std::size_t end = nearestTo(side + 1); at != end; at = (at + 1) % inner.size())
      addFacet(facets, corner, inner[at], inner[(at + 1) % inner.size()]);
  }
}

void addFan(Print3dTriangles& facets, const VertexLoop& loop, glm::dvec3 middle) {
  for (std::size_t i = 0; i < loop.size(); ++i) addFacet(facets, loop[i], middle, loop[(i + 1) % loop.size()]);
}

}  // namespace hexmap
