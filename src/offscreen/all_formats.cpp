#include "offscreen/all_formats.h"

#include "chart/picture_formats.h"
#include "exchange/formats.h"
#include "exchange/models/mesh_options.h"
#include "exchange/print/stl.h"
#include "map/grid_edit.h"
#include "map/reframe.h"
#include "offscreen/snapshot.h"
#include "scene/camera.h"
#include "scene/minimap.h"
#include "scene/model_picture.h"

namespace hexmap {
namespace {

/// Returns a copy of the map for previewing a 3D mesh export, without the things that the exported mesh will lack.
Map asMeshed(const ExportRequest& what) {
  Map map = withWrap(reframe(what.map, what.region).value(), false).value();
  const auto has = [&](ExportMeshKind part) { return what.options.has(kPartsOption, part); };
  const HexCell kept{.terrain = 255,
                     .elevation = -1,
                     .water = static_cast<std::uint8_t>(has(ExportMeshKind::kWater) ? 255 : 0),
                     .roads = static_cast<std::uint8_t>(has(ExportMeshKind::kRoads) ? 255 : 0),
                     .river = 7,
                     .absent = 1};
  const HexCell props{
      .walls = 1, .landmark = 3, .plants = 3, .farms = 3, .buildings = 3, .bridge = 255, .structure = 255};
  const std::uint64_t mask =
      std::bit_cast<std::uint64_t>(kept) | (has(ExportMeshKind::kProps) ? std::bit_cast<std::uint64_t>(props) : 0);
  map.grid = changeCells(map.grid, CellSet(map.grid.bounds()), [&](Offset, HexCell& cell) {
    cell = std::bit_cast<HexCell>(std::bit_cast<std::uint64_t>(cell) & mask);
  });
  map.fields = {};
  map.fog = {};
  map.look.blur = 0;
  map.look.plain = map.look.plain || !has(ExportMeshKind::kProps);
  if (!has(ExportMeshKind::kProps)) map.markers = {};
  return map;
}

RgbaImage previewOfPrint(const ExportRequest& what, glm::ivec2 most, const Progress& progress) {
  constexpr int kMostCells = 6000;
  if (what.region.area() > kMostCells) return thumbnailOf(reframe(what.map, what.region).value());
  return pictureOf(printedModel(what, progress), std::max(most.x, most.y), {0.2, 0.9, 1});
}

}  // namespace

FileFormats allFormats(const OpenGlRunner& withOpenGl) {
  const TopViewRenderer battleMap = battleMapKind(withOpenGl);
  const TopViewRenderer chart = chartKind();
  // If several file formats share an extension, the first of them in this list is the default for it.
  return basicFormats({pictureFormat(battleMap, "battlemap"), pictureFormat(chart, "chart"),
                       pdfFormat(chart, "chart-pdf"), pdfFormat(battleMap, "battlemap-pdf"),
                       svgFormat(chart, "chart-svg"), svgFormat(battleMap, "battlemap-svg"),
                       webPageFormat(chart, "chart-page"), webPageFormat(battleMap, "battlemap-page")});
}

FileFormats windowFormats(const OpenGlRunner& withOpenGl) {
  FileFormats formats = allFormats(withOpenGl);
  formats.insert(formats.begin(), viewFormat(withOpenGl));
  for (FileFormat& format : formats) {
    if (format.modelPreview == ExportModelPreview::kPrintedSolid) format.preview = previewOfPrint;
    if (format.modelPreview != ExportModelPreview::kMesh) continue;
    format.preview = [withOpenGl](const ExportRequest& what, glm::ivec2 most, const Progress& progress) {
      const Map map = asMeshed(what);
      RgbaImage sprite;
      withOpenGl([&] {
        sprite = drawShot(
            {.map = map, .camera = framed({.yaw = 20}, map, most), .pixels = most, .background = rgb(0x15181d)},
            progress);
      });
      return sprite;
    };
  }
  return formats;
}

}  // namespace hexmap
