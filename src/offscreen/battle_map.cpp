#include "offscreen/battle_map.h"

#include <cmath>

#include "chart/land/chart_area.h"
#include "chart/land/lettering.h"
#include "chart/land/relief.h"
#include "chart/land/ways.h"
#include "exchange/formats.h"
#include "exchange/pictures/picture_frame.h"
#include "map/grid_edit.h"
#include "map/landscape.h"
#include "map/reframe.h"
#include "offscreen/large_picture.h"
#include "offscreen/picture_labels.h"

namespace hexmap {
namespace {

/// Before a battle map is rendered, the map is padded by this many cells on each side. The number is even, so that the
/// same rows or columns of hexes stay staggered.
constexpr int kPadding = 2;
/// In hexes narrower than this many pixels, only a cell's colour can be made out.
constexpr double kTinyHex = 6;
constexpr Colour kInk = rgb(0x1c140c);

/// Returns the map with extra cells around its edge, since the ground mesh covers only the flat tops of the outermost
/// cells. The hexes are also made regular, so that they line up with a virtual tabletop's own grid.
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
      cell = {.terrain = model.terrain, .elevation = model.elevation, .water = model.water, .walls = model.walls};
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
  if (const Fog fog = map.fog; fog.any())
    map.fog = makeFog(grid.shape(), [&](Offset at) {
      return isFog(map, grid.at(at)) || fog.hides(clamped(sourceOf(at), inner.bounds()));
    });
  map.fields = movedFields(*map.fields, grid.shape(), sourceOf);
  Markers markers = map.markers->toVector();
  for (Marker& marker : markers) marker.cell = {marker.cell.col + kPadding, marker.cell.row + kPadding};
  map.markers = std::move(markers);
  map.style.irregularity = 0;
  map.style.origin = {map.style.origin.col - kPadding, map.style.origin.row - kPadding};
  return map;
}

Scene sceneFor(const Map& map, PictureScaleAndOrigin frame, const Options& options) {
  Scene scene{.map = padded(map), .quality = kBestQuality, .background = rgb(0xffffff), .plan = true};
  if (frame.hexPixels < kTinyHex) {
    // Hexes that are only a few pixels wide get a coarse mesh with one vertex per cell, which needs no antialiasing.
    scene.quality.terracePixels = 3 * frame.hexPixels;
    scene.quality.samples = 0;
  }

  frame.corner += cellPitch(map.grid.layout()) * static_cast<double>(kPadding);
  scene.view = viewFromAbove(scene.map, frame);
  scene.overlays.grid = options[kGridOption];
  scene.overlays.lineWidth = std::max(1.0, frame.hexPixels / 45);
  return scene;
}

/// Paints white over, or erases, the part of the rectangle `pixels` that lies outside the exported hexes.
void addMask(Drawing& drawing, const ExportRequest& what, const PictureScaleAndOrigin& frame, CellRect pixels) {
  const ChartedMapArea land = chartAreaIn(what.map, {{-INT_MAX, -INT_MAX}, {INT_MAX, INT_MAX}}, frame, pixels);
  VectorPath outside;
  forEachIn(land.cells, [&](Offset place) {
    if (!what.holds(place)) land.addHexagon(outside, place);
  });
  if (!outside.steps.empty())
    drawing.emplace_back(
        StyledPath{.path = std::move(outside), .fill = opaque(rgb(0xffffff)), .erases = isTransparent(what.options)});
}

}  // namespace

TopViewRenderer battleMapKind(const OpenGlRunner& withOpenGl) {
  const auto with = [withOpenGl](ExportRequest what, const PictureScaleAndOrigin& frame,
                                 const std::function<void(const TopViewDrawFunction&)>& use) {
    const Scene scene = sceneFor(what.map, frame, what.options);
    what.map = withWrap(what.map, false).value();
    const ElevationBrightness tones(what.map);
    const MapTextLayer words(what, frame, std::nullopt);
    withOpenGl([&] {
      LargePictureRenderer renderer(scene);
      use([&](CellRect asked, const Progress& progress) {
        const CellRect pixels = overlap(asked, boundsOf(frame.size));
        if (pixels.empty()) return Drawing();
        const ChartedMapArea land = chartAreaIn(what.map, what.region, frame, pixels);
        const auto picture = std::make_shared<RgbaImage>(renderer.part(pixels, progress));
        Drawing drawing{PlacedImage{picture, pointOf(pixels.begin)}};
        frame.hexPixels < kTinyHex ? paintTones(*picture, pixels.begin, land, tones) : addTones(drawing, land, tones);
        if (land.detailed()) {
          addBrinks(drawing, land);
          addRelief(drawing, land, kInk, 0.12);
          // The outlines of bridges are drawn after the marks that show the ground's height, since bridges lie above
          // the ground.
          addDeckLines(drawing, land, kInk, themeOf(what.map).colours.road);
        }
        addMask(drawing, what, frame, pixels);
        words.addTo(drawing, pixels);
        return drawing;
      });
    });
  };
  return {"battlemap", "Battle map", false, pictureKindOptions(false), with};
}

}  // namespace hexmap
