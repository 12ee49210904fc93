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

Offset cellNear(const Map& map, glm::dvec2 place) {
  return map.grid.shape().nearestTo(cellAt(map.grid.layout(), place));
}

/// Samples the map for one minimap pixel. It averages at most 2 x 2 cells, starting at `cell`, since a wider average
/// would blur the minimap.
DistantCellsAverage sampleFrom(const Map& map, const TerrainMaterials& materials, Offset cell, int cells) {
  return sampleCells(map, materials, {cell, {cell.col + cells, cell.row + cells}});
}

glm::dvec3 channelsOf(Colour colour) { return {colour.r, colour.g, colour.b}; }

/// Tints a cell's minimap colour with the map's data layers and fog of war. The minimap has no room for region borders,
/// so it tints regions more strongly than the main view does.
glm::dvec3 overlaid(glm::dvec3 colour, const Map& map, const Fields& fields, Offset at) {
  constexpr double kLeastOpacity = 0.45;
  constexpr double kVeil = 0.55;
  for (const Field& field : fields) {
    if (const OverlayColour tint = tintOf(field, field.at(at)); tint.opacity > 0)
      colour = glm::mix(colour, channelsOf(tint.colour), std::max(kLeastOpacity, tint.opacity / 255.0));
  }
  if (!map.fog.hides(at)) return colour;
  return glm::mix(colour, channelsOf(kFogColour), isFog(map, map.grid.at(at)) ? 1 : kVeil);
}

}  // namespace

glm::dvec2 toMinimap(const GridShape& shape, glm::dvec2 place) {
  return (place + (cellPitch(shape.layout) / 2.0)) / extentOf(shape);
}
glm::dvec2 fromMinimap(const GridShape& shape, glm::dvec2 share) {
  return (share * extentOf(shape)) - (cellPitch(shape.layout) / 2.0);
}

RgbaImage thumbnailOf(const Map& map) {
  constexpr int kMostOutlined = 26;
  const GridShape& shape = map.grid.shape();
  Minimap minimap;
  minimap.update(map);
  RgbaImage sprite(minimap.size());
  std::ranges::transform(minimap.pixels(), sprite.pixels.begin(),
                         [](VertexColour pixel) { return std::bit_cast<OverlayColour>(pixel); });
  if (std::max(shape.width, shape.height) > kMostOutlined) return sprite;
  const auto cellOf = [&](int x, int y) {
    return cellAt(shape.layout, fromMinimap(shape, (glm::dvec2(x, y) + 0.5) / glm::dvec2(sprite.size)));
  };
  forEachIn(sprite.bounds(), [&](Offset pixel) {
    const Offset cell = cellOf(pixel.col, pixel.row);
    if (cell != cellOf(pixel.col + 1, pixel.row) || cell != cellOf(pixel.col, pixel.row + 1))
      sprite.paint(pixel, {{}, 255}, 70);
    if (!map.grid.topology().exists(cell)) sprite.pixels[(pixel.row * sprite.size.x) + pixel.col] = {};
  });
  return sprite;
}

bool Minimap::update(const Map& map) {
  MapChange change = changeBetween(map_, map);
  const MapChange tints = tintChangeBetween(std::exchange(map_, map), map);
  change.everything = change.everything || tints.everything;
  change.rects.insert(change.rects.end(), tints.rects.begin(), tints.rects.end());
  fields_ = drawnFields(*map.fields);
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
    forEachPartOnMap(shape, grown(changed, 3), [&](CellRect cells) {
      // The hill shading of a minimap pixel depends on its neighbour toward the sun, so a margin is repainted too.
      CellRect pixels = around(rectOf(pixelOf(cells.begin)), rectOf(pixelOf(cells.end)));
      // The minimap extends past the centres of the map's outermost cells, so a change to those cells is repainted up
      // to the minimap's edge.
      if (cells.begin.col == 0) pixels.begin.col = 0;
      if (cells.begin.row == 0) pixels.begin.row = 0;
      if (cells.end.col == shape.width) pixels.end.col = size_.x;
      if (cells.end.row == shape.height) pixels.end.row = size_.y;
      repaint(overlap(grown(pixels, 1), {{}, {size_.x, size_.y}}));
    });
  }
  return !change.rects.empty();
}

void Minimap::repaint(CellRect area) {
  const GridShape& shape = map_.grid.shape();
  const double pixelRadii = extentOf(shape).x / size_.x;
  const TerrainMaterials materials(map_);
  const int cells = pixelRadii > 2 * kCellWidth ? 2 : 1;
  const double step = std::max(pixelRadii, 0.5);
  const glm::dvec2 towardSun = glm::normalize(glm::dvec2(-5, 2)) * step;
  forEachIn(area, [&](Offset pixel) {
    const glm::dvec2 place = fromMinimap(shape, (glm::dvec2(pixel.col, pixel.row) + 0.5) / glm::dvec2(size_));
    const Offset cell = cellNear(map_, place);
    const DistantCellsAverage sample = sampleFrom(map_, materials, cell, cells);
    const DistantCellsAverage sunward = sampleFrom(map_, materials, cellNear(map_, place + towardSun), cells);
    const double slope = sunward.present ? (sample.level - sunward.level) / std::sqrt(step * 2) : 0;
    const glm::dvec3 lit = channelsOf(sample.colour) * (1 + std::clamp(0.2 * slope, -0.35, 0.2));
    const glm::vec<3, std::uint8_t> bytes(overlaid(glm::min(lit, 255.0), map_, fields_, cell));
    pixels_[(pixel.row * size_.x) + pixel.col] = sample.present ? vertexColour({bytes.r, bytes.g, bytes.b}) : 0;
  });
}

}  // namespace hexmap
