#include "scene/minimap.h"

#include <cmath>

#include "base/parallel.h"
#include "map/map_change.h"
#include "mesh/lod/coarse.h"
#include "scene/view.h"

namespace hexmap {
namespace {

glm::dvec2 extentOf(const GridShape& shape) {
  return glm::dvec2(shape.width + 0.5, shape.height + 0.5) * cellPitch(shape.layout);
}

/// A cell and the three to its south-east at most: a wider average would blur what it is there to locate.
Sample sampleNear(const Map& map, glm::dvec2 place, int cells) {
  const Offset cell = clamped(cellAt(map.grid.layout(), place), map.grid.bounds());
  return sampleCells(map, {cell, {cell.col + cells, cell.row + cells}});
}

}  // namespace

glm::dvec2 toMinimap(const GridShape& shape, glm::dvec2 place) {
  return (place + (cellPitch(shape.layout) / 2.0)) / extentOf(shape);
}
glm::dvec2 fromMinimap(const GridShape& shape, glm::dvec2 share) {
  return (share * extentOf(shape)) - (cellPitch(shape.layout) / 2.0);
}

bool Minimap::update(const Map& map) {
  const MapChange change = changeBetween(std::exchange(map_, map), map);
  const GridShape& shape = map.grid.shape();
  if (change.everything || pixels_.empty()) {
    const glm::dvec2 extent = extentOf(shape);
    size_ = glm::max(glm::ivec2(glm::round(extent * (kLongerSide / std::max(extent.x, extent.y)))), 1);
    pixels_.resize(static_cast<std::size_t>(size_.x) * size_.y);
    parallelFor(size_.y,
                [&](std::size_t y) { repaint({{0, static_cast<int>(y)}, {size_.x, static_cast<int>(y) + 1}}); });
    return true;
  }
  for (const CellRect changed : change.rects) {
    const auto pixelOf = [&](Offset cell) {
      const glm::ivec2 pixel(toMinimap(shape, cellCentre(shape.layout, cell)) * glm::dvec2(size_));
      return Offset{pixel.x, pixel.y};
    };
    const CellRect cells = grown(changed, 3);
    repaint(overlap(grown({pixelOf(cells.begin), pixelOf(cells.end)}, 2), {{}, {size_.x, size_.y}}));
  }
  return !change.rects.empty();
}

void Minimap::repaint(CellRect area) {
  const GridShape& shape = map_.grid.shape();
  const double pixelRadii = extentOf(shape).x / size_.x;
  const int cells = pixelRadii > 2 * kCellWidth ? 2 : 1;
  const double step = std::max(pixelRadii, 0.5);
  const glm::dvec2 towardSun = glm::normalize(planOf(sunDirection())) * step;
  forEachIn(area, [&](Offset pixel) {
    const glm::dvec2 place = fromMinimap(shape, (glm::dvec2(pixel.col, pixel.row) + 0.5) / glm::dvec2(size_));
    const Sample sample = sampleNear(map_, place, cells);
    const double slope = (sample.level - sampleNear(map_, place + towardSun, cells).level) / std::sqrt(step * 2);
    const glm::dvec3 lit =
        glm::dvec3(sample.colour.r, sample.colour.g, sample.colour.b) * (1 + std::clamp(0.2 * slope, -0.35, 0.2));
    const glm::vec<3, std::uint8_t> bytes(glm::min(lit, 255.0));
    pixels_[(pixel.row * size_.x) + pixel.col] = vertexColour({bytes.r, bytes.g, bytes.b});
  });
}

}  // namespace hexmap
