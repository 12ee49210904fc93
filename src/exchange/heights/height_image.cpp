#include "exchange/heights/height_image.h"

#include <cmath>

#include "exchange/heights/height_note.h"
#include "exchange/pictures/picture_frame.h"
#include "map/reframe.h"
#include "mesh/ground/triangulator.h"
#include "mesh/space.h"

namespace hexmap {
namespace {

Result<PictureScaleAndOrigin> frameOf(const ExportRequest& what) {
  return framePicture(what.map.grid.layout(), what.region, what.options, {.usual = 16});
}

/// Returns the elevation levels that black and white stand for in an exported heightmap.
ElevationRange rangeOf(const Map& map) {
  const CellSummary extent = map.grid.extent();
  const int lift = map.style.irregularity > 0 ? 1 : 0;
  const int low = map.grid.levels().low - lift - (extent.layers().river != 0 ? 1 : 0);
  return {low, std::max(map.grid.levels().high + lift, low + 1)};
}

/// A horizontal strip of an exported heightmap, with the ground's elevation level at each pixel.
class HeightmapStrip {
 public:
  HeightmapStrip(const Map& map, const PictureScaleAndOrigin& frame, CellRect pixels)
      : map_(map), frame_(frame), pixels_(pixels), levels_(pixels.area(), NAN) {
    const CellRect under = cellsUnder(map.grid.layout(), frame.placeOf({0, pixels.begin.row}),
                                      frame.placeOf({pixels.end.col, pixels.end.row}));
    const CellRect cells = overlap(grown(under, 2), map.grid.bounds());
    Mesh mesh;
    forEachIn(blocksOf(cells, kChunkSide), [&](Offset chunk) {
      triangulate(map, overlap(cells, map.grid.chunkBounds(chunk)), mesh);
      for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
        drawTriangle(cornerOf(mesh, i), cornerOf(mesh, i + 1), cornerOf(mesh, i + 2));
    });
  }

  [[nodiscard]] bool holds(int y) const { return y < pixels_.end.row; }

  /// Returns the ground's elevation level at a heightmap pixel. A pixel outside the ground's mesh gets the nearest
  /// cell's level, or nothing if that cell is cut out of the map.
  [[nodiscard]] std::optional<float> at(int x, int y) const {
    const float level = levels_[indexOf(x, y)];
    if (!std::isnan(level)) return level;
    const HexCell& cell =
        map_.grid.at(map_.grid.shape().nearestTo(cellAt(map_.grid.layout(), frame_.placeOf({x + 0.5, y + 0.5}))));
    return cell.absent != 0 ? std::nullopt : std::optional(static_cast<float>(cell.level()));
  }

 private:
  [[nodiscard]] int indexOf(int x, int y) const { return ((y - pixels_.begin.row) * pixels_.width()) + x; }

  /// Returns a mesh vertex's position in the heightmap as x and y in pixels, and its elevation level as z.
  [[nodiscard]] glm::dvec3 cornerOf(const Mesh& mesh, std::size_t index) const {
    const glm::dvec3 point = placed(mesh, mesh.vertices[mesh.indices[index]], kBottomless);
    return {frame_.pixelOf(planOf(point) * latticeUnit(map_.grid.layout())) - 0.5, point.y};
  }

  void drawTriangle(glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) {
    const auto side = [](glm::dvec2 from, glm::dvec2 to, glm::dvec2 point) {
      return ((to.y - from.y) * (point.x - from.x)) - ((to.x - from.x) * (point.y - from.y));
    };
    const glm::ivec2 first(glm::ceil(glm::min(glm::min(a, b), c)));
    const glm::ivec2 last(glm::floor(glm::max(glm::max(a, b), c)));
    const double area = side(a, b, c);
    forEachIn(overlap({{first.x, first.y}, {last.x + 1, last.y + 1}}, pixels_), [&](Offset pixel) {
      const glm::dvec2 point(pixel.col, pixel.row);
      const glm::dvec3 weights = glm::dvec3(side(b, c, point), side(c, a, point), side(a, b, point)) / area;
      if (std::min({weights.x, weights.y, weights.z}) >= -1e-9)
        levels_[indexOf(pixel.col, pixel.row)] = static_cast<float>(glm::dot(weights, {a.z, b.z, c.z}));
    });
  }

  const Map& map_;
  const PictureScaleAndOrigin& frame_;
  CellRect pixels_;
  std::vector<float> levels_;
};

}  // namespace

Result<std::string> describeHeightImage(const ExportRequest& what) {
  const Map& map = what.map;
  const Result<PictureScaleAndOrigin> frame = frameOf(what);
  if (!frame) return std::unexpected(frame.error());
  const ElevationRange range = rangeOf(map);
  return fmt::format(
      "{} x {} pixels, each {:.4g} world units wide.\nBlack is level {} (y = {:g}) and white level {} (y = {:g}).",
      frame->size.width, frame->size.height, map.style.radius / frame->pixelsPerRadius(), range.low,
      range.low * map.style.elevationStep, range.high, range.high * map.style.elevationStep);
}

RgbaImage previewHeightImage(const ExportRequest& what, glm::ivec2 most, const Progress& /*progress*/) {
  const PictureScaleAndOrigin frame = fitted(frameOf(what).value(), most);
  const ElevationRange range = rangeOf(what.map);
  RgbaImage sprite({frame.size.width, frame.size.height});
  forEachIn(sprite.bounds(), [&](Offset pixel) {
    const Offset cell = cellAt(what.map.grid.layout(), frame.placeOf({pixel.col + 0.5, pixel.row + 0.5}));
    if (!what.holds(cell)) return;
    const auto grey =
        static_cast<std::uint8_t>(255 * (what.map.grid.at(cell).level() - range.low) / (range.high - range.low));
    sprite.paint(pixel, {{grey, grey, grey}, 255}, 255);
  });
  return sprite;
}

Result<> writeHeightImage(const ExportRequest& what, const Path& path, const Progress& progress) {
  constexpr int kBandRows = 128;
  const Map& map = what.map;
  const Result<PictureScaleAndOrigin> frame = frameOf(what);
  if (!frame) return std::unexpected(frame.error());
  const ImageSize size = frame->size;
  const ElevationRange range = rangeOf(map);
  const bool holes = map.grid.extent().layers().absent != 0;
  std::optional<HeightmapStrip> band;
  std::vector<std::uint8_t> row;
  const auto makeRow = [&](int y) {
    if (!band || !band->holds(y))
      band.emplace(map, *frame, CellRect{{0, y}, {size.width, std::min(size.height, y + kBandRows)}});
    row.clear();
    for (int x = 0; x < size.width; ++x) {
      const std::optional<double> level = band->at(x, y);
      const auto value = !level ? 0
                                : std::lround(std::clamp(65535 * ((*level - range.low) / (range.high - range.low)),
                                                         holes ? 1.0 : 0.0, 65535.0));
      row.push_back(static_cast<std::uint8_t>(value >> 8));
      row.push_back(static_cast<std::uint8_t>(value));
    }
    report(progress, y, size.height);
    return std::span<const std::uint8_t>(row);
  };
  const HeightmapMetadata note{shapeThrough(map.grid.layout(), what.region), range, frame->hexPixels};
  return writeFileSafely(
      path,
      [&](const ByteSink& sink) { writePng({size, true, frame->pixelsPerInch, textOf(note), holes}, makeRow, sink); },
      what.disk);
}

}  // namespace hexmap
