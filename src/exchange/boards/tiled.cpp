#include "exchange/boards/tiled.h"

#include <fmt/format.h>

#include "base/text.h"
#include "exchange/boards/tiled_json.h"
#include "exchange/boards/tiled_reader.h"
#include "exchange/boards/tiled_xml.h"
#include "exchange/boards/tileset.h"
#include "format/hexmap_format.h"
#include "format/json_text.h"
#include "hex/plane.h"
#include "map/reframe.h"

namespace hexmap {
namespace {

void writeLayers(const Export& what, const Tileset& tileset, const Sink& sink, const Progress& progress) {
  const CellRect region = what.region;
  const Topology topology = what.map.grid.topology();
  std::vector<int> tiles(region.width());
  for (int index = 0; index < std::ssize(tileset.layers()); ++index) {
    const Tileset::TileLayer& layer = tileset.layers()[index];
    sink(fmt::format(
        " <layer id=\"{}\" name=\"{}\" width=\"{}\" height=\"{}\" opacity=\"{}\"{}>{}\n  <data encoding=\"csv\">",
        index + (index + 1 < kMarkerLayerId ? 1 : 2), xmlText(layer.name), region.width(), region.height(),
        layer.opacity, layer.visible ? "" : " visible=\"0\"", propertiesXml(layer.properties)));
    for (int row = 0; row < region.height(); ++row) {
      for (int col = 0; col < region.width(); ++col) {
        const Offset cell{region.begin.col + col, region.begin.row + row};
        tiles[col] = topology.exists(cell) ? layer.tileAt(cell) : 0;
      }
      sink(fmt::format("{}\n{}", row == 0 ? "" : ",", fmt::join(tiles, ",")));
      report(progress, (index * region.height()) + row, tileset.layers().size() * region.height());
    }
    sink("\n</data>\n </layer>\n");
  }
}

/// The region just as its own file has it, so that the reader can tell what has been changed in Tiled.
Map ownMapOf(const Export& what) {
  Map map = what.map;
  map.markers = map.markers->without([&](int, const Marker& marker) { return !what.holds(marker.cell); });
  return reframe(map, what.region).value();
}

void writeMapXml(const Export& what, const Tileset& tileset, const std::string& imageName, const Sink& sink,
                 const Progress& progress) {
  const Map own = ownMapOf(what);
  const auto [width, height, layout, wrap] = own.grid.shape();
  const MarkerList& markers = *own.markers;
  Properties properties = withOurs(own.data->properties, gameMembersOf(what.map, what.region));
  // A Tiled map cannot start anywhere but at 0,0.
  if (const Offset first = what.region.begin; !what.whole())
    properties.push_back({freeKey(properties, "firstCell"), fmt::format("\"{},{}\"", first.col, first.row)});
  // So that what Tiled has no place for comes back too.
  std::string ownFile;
  writeHexmapWithoutCells(own, [&](std::string_view more) { ownFile += more; });
  properties.push_back({freeKey(properties, std::string(kOwnFileProperty)), jsonString(ownFile)});
  const glm::ivec2 tile = tileset.tileSize();
  sink(fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="hexagonal" renderorder="right-down" width="{}" height="{}" tilewidth="{}" tileheight="{}" infinite="0" hexsidelength="{}" staggeraxis="{}" staggerindex="{}" nextlayerid="{}" nextobjectid="{}">{}
)",
                   width, height, tile.x, tile.y, Tileset::kAcrossCorners / 2, layout.pointy() ? "y" : "x",
                   nameOf(layout.stagger), tileset.layers().size() + 2, markers.size() + 1, propertiesXml(properties)));
  sink(tileset.xml(imageName));
  writeLayers(what, tileset, sink, progress);
  sink(fmt::format(" <objectgroup id=\"{}\" name=\"markers\">\n", kMarkerLayerId));
  int id = 0;
  for (const Marker& marker : markers) {
    report(progress, 1, 1);
    // A tile is two lattice units each way.
    const glm::vec2 point = (latticeCentre(layout, marker.cell) + 1.0F) * glm::vec2(tile) / 2.0F;
    sink(fmt::format("  <object id=\"{}\" name=\"{}\" x=\"{}\" y=\"{}\">{}<point/></object>\n", ++id,
                     xmlText(marker.name), point.x, point.y,
                     propertiesXml(withOurs(marker.data.properties, membersOf(marker.details)))));
  }
  sink(" </objectgroup>\n</map>\n");
}

Path tilesetFileOf(const Path& path) { return besideFile(path, "-tiles.png"); }

Result<> writeTiled(const Export& what, const Path& path, const Progress& progress) {
  constexpr double kImageShare = 0.1;
  const Tileset tileset(what.map, progress);
  const Path image = tilesetFileOf(path);
  const auto writeImage = [&](const Sink& sink) { tileset.writeImage(sink, partOf(progress, 0, kImageShare)); };
  const auto writeXml = [&](const Sink& sink) {
    writeMapXml(what, tileset, "./" + image.filename().string(), sink, partOf(progress, kImageShare, 1));
  };
  return writeFilesSafely({{image, writeImage}, {path, writeXml}}, what.disk);
}

}  // namespace

Format tiledFormat() {
  return {
      .id = "tiled",
      .name = "Tiled map",
      .extension = ".tmx",
      .uses = {{Destination::kEditor, "Tiled", "Every layer, field and place, with a picture of the tiles beside it."}},
      .holds = allGameParts(),
      .namesFiles = true,
      .read = readTiled,
      .write = writeTiled,
      .files = [](const Export&, const Path& path) { return std::vector{tilesetFileOf(path), path}; }};
}

Format tiledJsonFormat() {
  const auto read = [](const Import& file, const Progress& progress) -> Result<Loaded> {
    if (!isTiledJson(file.bytes))
      return failure("this is not a JSON object in UTF-8; if it is in UTF-16, save it as UTF-8");
    return readTiled(file, progress);
  };
  return {.id = "tiled-json", .name = "Tiled JSON map", .extension = ".tmj", .read = read};
}

}  // namespace hexmap
