#include "offscreen/battle_map.h"

#include <cmath>

#include "exchange/formats.h"
#include "exchange/pictures/picture_frame.h"
#include "map/grid_edit.h"
#include "map/landscape.h"
#include "map/reframe.h"
#include "offscreen/poster.h"
#include "text/lettering.h"

namespace hexmap {
namespace {

/// Foundry VTT takes no smaller grid.
constexpr double kLeastFoundryPixels = 20;

Result<PictureFrame> frameOf(const Export& what) {
  return framePicture(what.map.grid.layout(), what.region, what.options, {.usual = 100, .least = kLeastFoundryPixels});
}
/// An even number, so that the stagger stays.
constexpr int kPadding = 2;

/// The ground stops at the rim cells' tops, so the picture is taken of a map whose rim goes on a little. Its hexes
/// are regular, to lie under a tabletop's own grid.
Map padded(Map map) {
  const HexGrid inner = map.grid;
  const auto cellAt = [&](Offset at) {
    const Offset source{at.col - kPadding, at.row - kPadding};
    if (inner.contains(source)) return inner.at(source);
    HexCell cell;
    double nearest = HUGE_VAL;
    forEachIn(overlap(grown(rectOf(source), kPadding), inner.bounds()), [&](Offset near) {
      const double distance = glm::distance(cellCentre(inner.layout(), near), cellCentre(inner.layout(), source));
      if (distance >= nearest) return;
      nearest = distance;
      cell = {inner.at(near).terrain, inner.at(near).elevation, inner.at(near).water, 0, 0, inner.at(near).walls};
    });
    inner.topology().forEachNeighbour(source, [&](int direction, Offset next) {
      const bool enters =
          hasEdge(riverEdges(inner, next), opposite(direction)) && !flowsToward(inner.at(next), opposite(direction));
      if (enters) cell.river = static_cast<std::uint8_t>(1 + direction);
    });
    return cell;
  };
  const HexGrid grid =
      makeGrid({inner.shape().width + (2 * kPadding), inner.shape().height + (2 * kPadding), inner.layout()}, cellAt);
  map.grid = joinRoads(grid, CellSet(grid.bounds()));
  map.style.irregularity = 0;
  map.style.origin = {map.style.origin.col - kPadding, map.style.origin.row - kPadding};
  return map;
}

Scene sceneFor(const Map& map, const PictureFrame& frame, const Options& options) {
  Scene scene{.map = padded(map), .quality = kBestQuality, .background = Colour{}};
  const Box box = boundsOf(scene.map, scene.map.grid.bounds());
  const glm::ivec2 pixels(frame.size.width, frame.size.height);
  const glm::dvec2 middle =
      frame.placeOf(glm::dvec2(pixels) / 2.0) + (cellPitch(map.grid.layout()) * static_cast<double>(kPadding));
  scene.view = {.eye = {middle.x, box.max.y + 1, middle.y},
                .axes = {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
                .focus = pixels.y / (2 * View::kHalfHeight * frame.pixelsPerRadius()),
                .far = box.max.y - box.min.y + 2,
                .orthographic = true,
                .pixels = pixels};
  scene.overlays.grid = options.on("grid");
  scene.overlays.lineWidth = std::max(1.0, frame.hexPixels / 45);
  return scene;
}

/// Whitens what lies beyond the rim's hexagons, which is at most a hex from the picture's edge.
void clearMargins(Layout layout, CellRect region, const PictureFrame& frame, Band& band) {
  const int margin = static_cast<int>(frame.hexPixels) + 2;
  for (int y = band.top; y < band.end; ++y) {
    const bool wholeRow = y < margin || y >= frame.size.height - margin;
    for (int x = 0; x < band.width; x = !wholeRow && x == margin ? std::max(x + 1, band.width - margin) : x + 1) {
      const auto outside = [&](double dx, double dy) {
        return region.contains(cellAt(layout, frame.placeOf({x + dx, y + dy}))) ? 0 : 64;
      };
      band.blend(
          x, y, rgb(0xffffff),
          std::min(255, outside(0.375, 0.125) + outside(0.875, 0.375) + outside(0.625, 0.875) + outside(0.125, 0.625)));
    }
  }
}

void letterCells(const Export& what, const PictureFrame& frame, Lettering& lettering, Band& band) {
  const Map& map = what.map;
  const bool coordinates = what.options.on("coordinates");
  const bool elevations = what.options.on("elevations");
  const Layout layout = map.grid.layout();
  const auto pointIn = [&](Offset cell, double hexesDown) {
    return frame.pixelOf(cellCentre(layout, cell)) + glm::dvec2(0, hexesDown * frame.hexPixels);
  };
  const CellRect cells = overlap(
      grown(cellsUnder(layout, frame.placeOf({0, band.top}), frame.placeOf({band.width, band.end})), 1), what.region);
  forEachIn(coordinates || elevations ? cells : CellRect{}, [&](Offset cell) {
    if (coordinates)
      lettering.draw(band, fmt::format("{},{}", cell.col, cell.row), pointIn(cell, -0.34), 0.16 * frame.hexPixels);
    if (elevations)
      lettering.draw(band, std::to_string(map.grid.at(cell).level()), pointIn(cell, 0.32), 0.2 * frame.hexPixels);
  });
  if (!what.options.on("markers")) return;
  const double height = std::max(12.0, 0.3 * frame.hexPixels);
  for (const Marker& marker : *map.markers) {
    if (!what.region.contains(marker.cell)) continue;
    const glm::dvec2 point = pointIn(marker.cell, 0);
    lettering.draw(band, "\u2022", point, height);
    lettering.draw(band, marker.name, point + glm::dvec2(0, point.y < 1.6 * height ? height : -height), height);
  }
}

std::string_view remarkOnGridSize(double pixels) {
  if (pixels < kLeastFoundryPixels) return " (Foundry needs at least 20; for that, export a part of a large map)";
  return std::abs(pixels - std::round(pixels)) < 1e-6 ? "" : " (tabletops take only whole numbers)";
}

Result<std::string> describe(const Export& what) {
  const Result<PictureFrame> frame = frameOf(what);
  if (!frame) return std::unexpected(frame.error());
  std::string text = fmt::format("{} x {} pixels", frame->size.width, frame->size.height);
  if (frame->pixelsPerInch > 0) {
    const bool inches = what.options.has("unit", "inches");
    const double unit = (inches ? 1 : 25.4) / frame->pixelsPerInch;
    text += fmt::format(", which print at {:.1f} x {:.1f} {}", frame->size.width * unit, frame->size.height * unit,
                        inches ? "inches" : "mm");
  }
  const Layout layout = shapeThrough(what.map.grid.layout(), what.region).layout;
  const glm::dvec2 first = frame->pixelOf(cellCentre(what.map.grid.layout(), what.region.begin));
  // Foundry's "even" grids start with a whole hex, as ours with odd lines shifted do.
  const bool foundryEven = layout.stagger == Stagger::kOdd;
  return text + fmt::format(
                    ".\nGrid type: Hexagonal {}, {} (type {} in Foundry VTT).\nGrid size: {:.6g} pixels, flat side to "
                    "flat side{}.\nOffset: 0, 0. The middle of the first hex is at {:.1f}, {:.1f}.",
                    layout.pointy() ? "Rows" : "Columns", foundryEven ? "Even" : "Odd",
                    (layout.pointy() ? 2 : 4) + (foundryEven ? 1 : 0), frame->hexPixels,
                    remarkOnGridSize(frame->hexPixels), first.x, first.y);
}

void writeBattleMap(const Export& what, const Sink& sink, const Progress& progress) {
  const PictureFrame frame = frameOf(what).value();
  Lettering lettering;
  Poster poster(sceneFor(what.map, frame, what.options), progress, [&](Band& band) {
    clearMargins(what.map.grid.layout(), what.region, frame, band);
    letterCells(what, frame, lettering, band);
  });
  writePng({frame.size, false, frame.pixelsPerInch}, [&](int y) { return poster.row(y); }, sink);
}

}  // namespace

Formats allFormats(const WithOpenGl& withOpenGl) {
  const auto write = [withOpenGl](const Export& what, const Path& path, const Progress& progress) {
    return writeFileSafely(
        path, [&](const Sink& sink) { withOpenGl([&] { writeBattleMap(what, sink, progress); }); }, what.disk);
  };
  const OptionRows drawn{{.id = "grid", .label = "Grid", .help = "Draw the grid", .initialInWindow = "true"},
                         {.id = "coordinates", .label = "Coordinates", .help = "Write each cell's column and row"},
                         {.id = "elevations", .label = "Elevations", .help = "Write each cell's elevation"},
                         {.id = "markers", .label = "Marker names", .help = "Write the markers' names"}};
  Formats formats = basicFormats();
  formats.insert(std::ranges::find(formats, "obj", &Format::id),
                 {.id = "battlemap",
                  .name = "Battle map",
                  .extension = ".png",
                  .summary = "From above, for a virtual tabletop or paper.",
                  .writeOptions = hexSizeOptions(Offered::kEverywhere) + drawn,
                  .write = write,
                  .describe = describe});
  return formats;
}

}  // namespace hexmap
