#include "exchange/boards/tiled.h"

#include <fmt/format.h>

#include "base/text.h"
#include "exchange/boards/tiled_json.h"
#include "exchange/boards/tiled_properties.h"
#include "exchange/boards/tiled_reader.h"
#include "exchange/boards/tileset.h"
#include "format/hexmap_format.h"
#include "format/json_text.h"
#include "hex/plane.h"
#include "map/reframe.h"

namespace hexmap {
namespace {

/// Writes a Tiled layer's tile numbers as CSV, with a line for each row of cells.
void writeTileRows(const ExportRequest& what, const ExportedTileset::ExportedTiledLayer& layer, const ByteSink& sink,
                   const Progress& progress) {
  const CellRect region = what.region;
  const Topology topology = what.map.grid.topology();
  std::vector<int> tiles(region.width());
  for (int row = 0; row < region.height(); ++row) {
    for (int col = 0; col < region.width(); ++col) {
      const Offset cell{region.begin.col + col, region.begin.row + row};
      tiles[col] = topology.exists(cell) ? layer.tileAt(cell) : 0;
    }
    sink(fmt::format("{}{}\n", fmt::join(tiles, ","), row + 1 < region.height() ? "," : ""));
    report(progress, row, region.height());
  }
}

void writeLayers(const ExportRequest& what, const ExportedTileset& tileset, const ByteSink& sink,
                 const Progress& progress) {
  const double share = 1 / static_cast<double>(tileset.layers().size());
  for (int index = 0; index < std::ssize(tileset.layers()); ++index) {
    const ExportedTileset::ExportedTiledLayer& layer = tileset.layers()[index];
    XmlNode element{"layer",
                    {{"id", index + (index + 1 < kMarkerLayerId ? 1 : 2)},
                     {"name", layer.name},
                     {"width", what.region.width()},
                     {"height", what.region.height()},
                     {"opacity", layer.opacity}}};
    if (!layer.visible) element.attributes.emplace_back("visible", 0);
    const auto writeRows = [&] {
      writeTileRows(what, layer, sink, partOf(progress, index * share, (index + 1) * share));
    };
    writeXml(withTiledProperties(std::move(element), layer.properties), sink,
             [&] { writeXml({"data", {{"encoding", "csv"}}}, sink, writeRows); });
  }
}

/// Writes each marker of `map` as a Tiled point object.
void writeMarkerObjects(const Map& map, glm::vec2 tileSize, const ByteSink& sink, const Progress& progress) {
  for (int id = 0; const Marker& marker : *map.markers) {
    report(progress, 1, 1);
    // A Tiled tile is two units wide and two high in the lattice coordinates that `latticeCentre` returns.
    const glm::vec2 point = (latticeCentre(map.grid.layout(), marker.cell) + 1.0F) * tileSize / 2.0F;
    XmlNode object =
        withTiledProperties({"object", {{"id", ++id}, {"name", marker.name}, {"x", point.x}, {"y", point.y}}},
                            withOurs(marker.data.properties, membersOf(marker.details)));
    object.children.push_back({"point"});
    writeXml(object, sink);
  }
}

/// Returns the exported region as a map of its own, which the Tiled file embeds so that an import can tell what was
/// changed in Tiled.
Map ownMapOf(const ExportRequest& what) {
  Map map = what.map;
  map.markers = map.markers->without([&](int, const Marker& marker) { return !what.holds(marker.cell); });
  return reframe(map, what.region).value();
}

void writeMapXml(const ExportRequest& what, const ExportedTileset& tileset, const std::string& imageName,
                 const ByteSink& sink, const Progress& progress) {
  const Map own = ownMapOf(what);
  const GridShape& shape = own.grid.shape();
  Properties properties = withOurs(own.data->properties, gameMembersOf(what.map, what.region));
  // A Tiled map always starts at 0,0, so a property records where the exported region starts.
  if (const Offset first = what.region.begin; !what.whole())
    properties.push_back({freeKey(properties, "firstCell"), jsonString(fmt::format("{},{}", first.col, first.row))});
  // A `.hexmap` copy of the map, without its cells, goes into a Tiled property, so that data which Tiled cannot hold
  // survives a round trip.
  std::string ownFile;
  writeHexmapWithoutCells(own, [&](std::string_view more) { ownFile += more; });
  properties.push_back({freeKey(properties, std::string(kOwnFileProperty)), jsonString(ownFile)});
  const glm::ivec2 tile = tileset.tileSize();
  XmlNode map{"map",
              {{"version", "1.8"},
               {"orientation", "hexagonal"},
               {"renderorder", "right-down"},
               {"width", shape.width},
               {"height", shape.height},
               {"tilewidth", tile.x},
               {"tileheight", tile.y},
               {"infinite", 0},
               {"hexsidelength", ExportedTileset::kAcrossCorners / 2},
               {"staggeraxis", shape.layout.pointy() ? "y" : "x"},
               {"staggerindex", nameOf(shape.layout.stagger)},
               {"nextlayerid", tileset.layers().size() + 2},
               {"nextobjectid", own.markers->size() + 1}}};
  sink(kXmlDeclaration);
  writeXml(withTiledProperties(std::move(map), properties), sink, [&] {
    tileset.writeElement(imageName, sink);
    writeLayers(what, tileset, sink, progress);
    writeXml({"objectgroup", {{"id", kMarkerLayerId}, {"name", "markers"}}}, sink,
             [&] { writeMarkerObjects(own, tile, sink, progress); });
  });
}

Path tilesetFileOf(const Path& path) { return besideFile(path, "-tiles.png"); }

Result<> writeTiled(const ExportRequest& what, const Path& path, const Progress& progress) {
  constexpr double kImageShare = 0.1;
  const ExportedTileset tileset(what.map, progress);
  const Path image = tilesetFileOf(path);
  const auto writeImage = [&](const ByteSink& sink) { tileset.writeImage(sink, partOf(progress, 0, kImageShare)); };
  const auto writeMap = [&](const ByteSink& sink) {
    writeMapXml(what, tileset, "./" + image.filename().string(), sink, partOf(progress, kImageShare, 1));
  };
  return writeFilesSafely({{image, writeImage}, {path, writeMap}}, what.disk);
}

}  // namespace

FileFormat tiledFormat() {
  return {.id = "tiled",
          .name = "Tiled map",
          .extension = ".tmx",
          .uses = {{ExportPurpose::kEditor, "Tiled",
                    "Every layer, field and place, with a picture of the tiles beside it."}},
          .holds = allGameParts(),
          .namesFiles = true,
          .read = readTiled,
          .write = writeTiled,
          .files = [](const ExportRequest&, const Path& path) { return std::vector{tilesetFileOf(path), path}; }};
}

FileFormat tiledJsonFormat() {
  const auto read = [](const ImportRequest& file, const Progress& progress) -> Result<LoadedMap> {
    if (!isTiledJson(file.bytes))
      return failure("this is not a JSON object in UTF-8; if it is in UTF-16, save it as UTF-8");
    return readTiled(file, progress);
  };
  return {.id = "tiled-json", .name = "Tiled JSON map", .extension = ".tmj", .read = read};
}

}  // namespace hexmap
