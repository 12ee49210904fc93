#include "hex/plane.h"

#include "hex/shapes.h"

namespace hexmap {

const std::array<glm::vec2, kDirections>& latticeCorners(Layout layout) {
  static const std::array<glm::vec2, kDirections> kPointy{
      {{0, -1}, {1, -0.5}, {1, 0.5}, {0, 1}, {-1, 0.5}, {-1, -0.5}}};
  static const std::array<glm::vec2, kDirections> kFlat{{{-0.5, -1}, {0.5, -1}, {1, 0}, {0.5, 1}, {-0.5, 1}, {-1, 0}}};
  return layout.pointy() ? kPointy : kFlat;
}

Offset cellAt(Layout layout, glm::dvec2 point) {
  const glm::dvec2 cells = (point - cellCentre(layout, {0, 0})) / cellPitch(layout);
  const Axial nearest = layout.pointy() ? nearestCell(cells.x - (cells.y / 2), cells.y)
                                        : nearestCell((cells.x / 2) - cells.y, (cells.x / 2) + cells.y);
  return toOffset(layout, nearest);
}

}  // namespace hexmap
