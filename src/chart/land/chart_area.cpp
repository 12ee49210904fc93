#include "chart/land/chart_area.h"

#include "base/hash.h"
#include "mesh/space.h"

namespace hexmap {

glm::dvec2 ChartedMapArea::jitter(Offset cell, unsigned purpose) const {
  const std::uint32_t bits = hashOf(map.style.origin.col + cell.col, map.style.origin.row + cell.row, purpose);
  return (glm::dvec2(bits & 0xffffU, bits >> 16U) / 32'768.0) - 1.0;
}

void ChartedMapArea::addHexagon(VectorPath& path, Offset cell) const {
  std::array<glm::dvec2, kDirections> corners{};
  for (int k = 0; k < kDirections; ++k) corners[k] = pixelOf(cell, corner(k));
  path.addPolygon(corners);
}

void ChartedMapArea::addEdges(VectorPath& path, Offset cell, unsigned edges) const { addInset(path, cell, edges, 0); }

std::array<glm::dvec2, 2> ChartedMapArea::insetOf(Offset cell, unsigned edges, int direction, double depth) const {
  const double share = depth / (kCellWidth / 2);
  const auto endAt = [&](int k, int otherEdge, int otherCorner) {
    return pixelOf(cell, glm::mix(corner(k), hasEdge(edges, otherEdge) ? glm::dvec2(0) : corner(otherCorner), share));
  };
  return {endAt(direction, direction - 1, direction - 1), endAt(direction + 1, direction + 1, direction + 2)};
}

void ChartedMapArea::addInset(VectorPath& path, Offset cell, unsigned edges, double depth) const {
  for (int d = 0; d < kDirections; ++d) {
    if (!hasEdge(edges, d)) continue;
    const auto [from, to] = insetOf(cell, edges, d, depth);
    if (d == 0 || !hasEdge(edges, d - 1)) path.steps.emplace_back(VectorPath::PathCommand::kMove, from);
    path.steps.emplace_back(VectorPath::PathCommand::kLine, to);
  }
}

void ChartedMapArea::addBand(VectorPath& path, Offset cell, unsigned edges, double depth) const {
  for (int d = 0; d < kDirections; ++d) {
    if (!hasEdge(edges, d)) continue;
    const auto [from, to] = insetOf(cell, edges, d, depth);
    path.addPolygon(std::array{pixelOf(cell, corner(d)), pixelOf(cell, corner(d + 1)), to, from});
  }
}

ChartedMapArea chartAreaIn(const Map& map, CellRect region, const PictureScaleAndOrigin& frame, CellRect pixels) {
  const CellRect under =
      cellsUnder(map.grid.layout(), frame.placeOf(pointOf(pixels.begin)), frame.placeOf(pointOf(pixels.end)));
  return {map, overlap(grown(under, 1), region), frame};
}

void PathsByTint::fillInto(Drawing& drawing, double seam) {
  for (auto& [bits, path] : paths_) {
    const auto tint = std::bit_cast<OverlayColour>(bits);
    if (tint.opacity != 0 && !path.steps.empty())
      drawing.emplace_back(StyledPath{std::move(path), tint, seam > 0 ? tint : OverlayColour{}, seam});
  }
}

}  // namespace hexmap
