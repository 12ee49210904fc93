#include "offscreen/battle_map.h"

#include <cmath>

#include "exchange/formats.h"
#include "exchange/pictures/picture_frame.h"
#include "map/grid_edit.h"
#include "map/landscape.h"
#include "map/reframe.h"
#include "offscreen/picture_labels.h"
#include "offscreen/poster.h"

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
  const Topology topology = inner.topology();
  const auto sourceOf = [&](Offset at) { return inner.shape().wrapped({at.col - kPadding, at.row - kPadding}); };
  const auto cellAt = [&](Offset at) {
    const Offset source = sourceOf(at);
    if (topology.exists(source)) return inner.at(source);
    HexCell cell{.absent = 1};
    double nearest = HUGE_VAL;
    forEachIn(overlap(grown(rectOf(source), kPadding), inner.bounds()), [&](Offset near) {
      const double distance = glm::distance(cellCentre(inner.layout(), near), cellCentre(inner.layout(), source));
      if (distance >= nearest || !topology.exists(near)) return;
      nearest = distance;
      const HexCell& model = inner.at(near);
      cell = {.terrain = model.terrain,
              .elevation = model.elevation,
              .water = model.water,
              .walls = model.walls,
              .hidden = model.hidden};
    });
    topology.forEachNeighbour(source, [&](int direction, Offset next) {
      const bool enters =
          hasEdge(riverEdges(inner, next), opposite(direction)) && !flowsToward(inner.at(next), opposite(direction));
      if (enters) cell.river = (1 + direction) & 7;
    });
    return cell;
  };
  const HexGrid grid =
      makeGrid({inner.shape().width + (2 * kPadding), inner.shape().height + (2 * kPadding), inner.layout()}, cellAt);
  map.grid = joinRoads(grid, CellSet(grid.bounds()));
  map.fields = movedFields(*map.fields, grid.shape(), sourceOf);
  Markers markers = *map.markers;
  for (Marker& marker : markers) marker.cell = {marker.cell.col + kPadding, marker.cell.row + kPadding};
  map.markers = std::move(markers);
  map.style.irregularity = 0;
  map.style.origin = {map.style.origin.col - kPadding, map.style.origin.row - kPadding};
  return map;
}

Scene sceneFor(const Map& map, const PictureFrame& frame, const Options& options) {
  Scene scene{.map = padded(map), .quality = kBestQuality, .background = Colour{}};
  Box box = boundsOf(scene.map, scene.map.grid.bounds());
  box.max.y = std::max(box.max.y, ceilingOf(scene.map, placedModels(scene.map, scene.map.grid.bounds())));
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

/// The cells of the region that may show in a rectangle of pixels.
CellRect cellsIn(const Export& what, const PictureFrame& frame, CellRect pixels) {
  const CellRect under = cellsUnder(what.map.grid.layout(), frame.placeOf({pixels.begin.col, pixels.begin.row}),
                                    frame.placeOf({pixels.end.col, pixels.end.row}));
  return overlap(grown(under, 1), what.region);
}

/// Whitens what lies outside all hexagons: in absent cells, or within a hex of the picture's edge.
void clearOutside(const Export& what, const PictureFrame& frame, Band& band) {
  const Layout layout = what.map.grid.layout();
  const int margin = static_cast<int>(frame.hexPixels) + 2;
  const CellRect area{{0, band.top}, {band.width, band.end}};
  const CellRect inner = grown({{}, {frame.size.width, frame.size.height}}, -margin);
  std::vector<bool> nearHole(area.area());
  const auto indexOf = [&](Offset pixel) { return ((pixel.row - band.top) * band.width) + pixel.col; };
  forEachIn(cellsIn(what, frame, area), [&](Offset cell) {
    if (what.holds(cell)) return;
    const CellRect box = boxAround(frame.pixelOf(cellCentre(layout, cell)),
                                   glm::ivec2(static_cast<int>(2 * frame.pixelsPerRadius()) + 3));
    forEachIn(overlap(box, area), [&](Offset pixel) { nearHole[indexOf(pixel)] = true; });
  });
  forEachIn(area, [&](Offset pixel) {
    if (inner.contains(pixel) && !nearHole[indexOf(pixel)]) return;
    const auto outside = [&](double dx, double dy) {
      return what.holds(cellAt(layout, frame.placeOf({pixel.col + dx, pixel.row + dy}))) ? 0 : 64;
    };
    band.blend(
        pixel.col, pixel.row, rgb(0xffffff),
        std::min(255, outside(0.375, 0.125) + outside(0.875, 0.375) + outside(0.625, 0.875) + outside(0.125, 0.625)));
  });
}

/// A cell's place at its top, its elevation at its foot, and its numbers above that.
CellFigures figuresOf(const Export& what, const PictureFrame& frame) {
  constexpr double kLeastForNumbers = 36;
  Fields numbers = frame.hexPixels < kLeastForNumbers ? Fields() : drawnFields(*what.map.fields);
  std::erase_if(numbers, [](const Field& field) { return !field.numeric(); });
  const bool coordinates = what.options.on("coordinates") && frame.hexPixels >= 2;
  const bool elevations = what.options.on("elevations") && frame.hexPixels >= 2;
  if (!coordinates && !elevations && numbers.empty()) return {};

  return {[=, &what, &frame](CellRect pixels) {
    std::vector<CellFigures::Figure> figures;
    forEachIn(cellsIn(what, frame, pixels), [&](Offset cell) {
      const auto add = [&](std::string text, double hexesDown, double height) {
        constexpr double kTallest = 256;
        const glm::dvec2 centre =
            frame.pixelOf(cellCentre(what.map.grid.layout(), cell)) + glm::dvec2(0, hexesDown * frame.hexPixels);
        if (!text.empty())
          figures.push_back(
              {std::move(text), centre, static_cast<int>(std::clamp(height * frame.hexPixels, 1.0, kTallest))});
      };
      if (!what.holds(cell)) return;
      const HexCell& held = what.map.grid.at(cell);
      if (coordinates) add(placeName(what.map, cell), -0.34, 0.135);
      if (elevations && !isFog(what.map, held)) add(std::to_string(held.level()), 0.34, 0.165);
      add(figuresAt(numbers, cell), elevations ? 0.12 : 0.33, 0.19);
    });
    return figures;
  }};
}

/// `view` is that of the padded map.
PictureLabels labelsOf(const Export& what, const PictureFrame& frame, View view) {
  Map map = withWrap(what.map, false).value();
  map.style.irregularity = 0;
  const glm::dvec2 shift = cellPitch(map.grid.layout()) * static_cast<double>(kPadding);
  view.eye -= glm::dvec3(shift.x, 0, shift.y);
  return {map,
          view,
          {.textPixels = std::clamp(0.26 * frame.hexPixels, 12.0, 256.0),
           .markers = what.options.on("markers"),
           .cells = what.region},
          figuresOf(what, frame)};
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
  if (what.destination.value_or(Destination::kTabletop) != Destination::kTabletop)
    return text + (frame->pixelsPerInch > 0 ? ". Print it at 100%." : ".");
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

/// Needs OpenGL.
void withBattleMap(const Export& what, const PictureFrame& frame, const Progress& progress,
                   const std::function<void(Poster&)>& use) {
  const Scene scene = sceneFor(what.map, frame, what.options);
  PictureLabels labels = labelsOf(what, frame, scene.view);
  Poster poster(scene, progress, [&](Band& band) {
    clearOutside(what, frame, band);
    labels.draw(band);
  });
  use(poster);
}

}  // namespace

Format battleMapFormat(const WithOpenGl& withOpenGl) {
  const auto write = [withOpenGl](const Export& what, const Path& path, const Progress& progress) {
    const PictureFrame frame = frameOf(what).value();
    const auto stream = [&](const Sink& sink) {
      withOpenGl([&] {
        withBattleMap(what, frame, progress, [&](Poster& poster) {
          writePng({frame.size, false, frame.pixelsPerInch}, [&](int y) { return poster.row(y); }, sink);
        });
      });
    };
    return writeFileSafely(path, stream, what.disk);
  };
  const auto preview = [withOpenGl](const Export& what, glm::ivec2 most, const Progress& progress) {
    Sprite sprite;
    withOpenGl([&] {
      withBattleMap(what, fitted(frameOf(what).value(), most), progress,
                    [&](Poster& poster) { sprite = poster.whole(); });
    });
    return sprite;
  };
  const OptionRows drawn{
      {.id = "grid", .label = "Grid", .help = "Draw the grid", .initialInWindow = "true"},
      {.id = "coordinates", .label = "Hex numbers", .help = "Write each hex's place, in the map's numbering"},
      {.id = "elevations", .label = "Heights", .help = "Write each hex's height"},
      {.id = "markers",
       .label = "Places",
       .help = "Draw the markers with their names, and lettering",
       .initialInWindow = "true"}};
  const Condition inPixels{"unit", {"pixels"}};
  return {.id = "battlemap",
          .name = "Battle map",
          .extension = ".png",
          .uses = {{Destination::kTabletop, "Battle map",
                    "From straight above, for Foundry, Roll20 or Owlbear Rodeo. Leave the grid off if the tabletop "
                    "draws its own.",
                    inPixels},
                   {Destination::kPaper,
                    "Battle map",
                    "From straight above, with hexes of a true size.",
                    {"unit", {"inches", "mm"}}},
                   {Destination::kPicture, "From above", "The whole map, flat, with north at the top.", inPixels}},
          .audience = Audience::kPlayers,
          .holds = {GamePart::kFields, GamePart::kIcons, GamePart::kFog, GamePart::kModels},
          .writeOptions = hexSizeOptions(Offered::kEverywhere) + drawn,
          .write = write,
          .describe = describe,
          .preview = preview};
}

}  // namespace hexmap
