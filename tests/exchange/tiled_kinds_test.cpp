// Maps as Tiled's own users make them: in JSON, with offsets, with turned tiles and with hidden guides.

#include <gmock/gmock.h>

#include "exchange/formats.h"
#include "map/grid_edit.h"
#include "map/players/players.h"
#include "support/exported.h"
#include "support/maps.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class TiledKinds : public testing::Test {
 protected:
  static Map caseMap(const std::string& name) {
    return loadMap(basicFormats(), dataPath("cases/imports/" + name)).value().map;
  }

  Result<LoadedMap> opened(const std::string& name, const std::string& text) {
    return loadMap(basicFormats(), writeText(folder / name, text));
  }

  /// Hexes of 28 x 32 pixels, whose tiles 1, 2 and 3 are meadow, crag and an arrow.
  LoadedMap xmlMap(const std::string& layers, const std::string& attributes = R"(width="3" height="2")") {
    return opened("a.tmx",
                  fmt::format(R"(<map orientation="hexagonal" tilewidth="28" tileheight="32" hexsidelength="16" {}>
<tileset firstgid="1"><tile id="0" type="meadow"/><tile id="1" type="crag"/><tile id="2" type="arrow"/></tileset>{}</map>)",
                              attributes, layers))
        .value();
  }

  static std::string layer(const std::string& attributes, const std::string& tiles) {
    return fmt::format(R"(<layer width="3" height="2" {}><data encoding="csv">{}</data></layer>)", attributes, tiles);
  }

  /// A row of two hexes, with `more` after the layer of their ground.
  Result<LoadedMap> jsonMap(const std::string& more, const std::string& tileset = R"("tilewidth": 28)") {
    return opened("a.tmj", fmt::format(R"({{"type": "map", "orientation": "hexagonal", "width": 2, "height": 1,
"tilewidth": 28, "tileheight": 32, "hexsidelength": 16, "tilesets": [{{"firstgid": 1, {}}}],
"layers": [{{"type": "tilelayer", "name": "ground", "width": 2, "height": 1, "data": [1, 2]}}{}]}})",
                                       tileset, more));
  }

  static std::string objectLayer(const std::string& members, const std::string& ofLayer = "") {
    return fmt::format(R"(, {{"type": "objectgroup", {} "objects": [{{"x": 14, "y": 16, {}}}]}})", ofLayer, members);
  }

  static std::string terrainAt(const Map& map, Offset cell) { return map.palette->at(map.grid.at(cell).terrain).name; }

  static std::vector<Offset> markerCells(const Map& map) {
    std::vector<Offset> cells;
    for (const Marker& marker : *map.markers) cells.push_back(marker.cell);
    return cells;
  }

  Scratch folder;
};

TEST_F(TiledKinds, ATileObjectHasWhatItsTileGives) {
  const Map map = caseMap("tmx-tile-objects/map.tmx");
  EXPECT_EQ(map.markers->at(0).data.properties, (Properties{{"gold", "25"}, {"type", R"("chest")"}}));
  EXPECT_EQ(map.markers->at(1).data.properties, (Properties{{"gold", "90"}, {"type", R"("chest")"}}));
  EXPECT_EQ(map.markers->at(2).data.properties, (Properties{{"type", R"("trap")"}}));
  EXPECT_THAT(*forPlayers(map).markers,
              ElementsAre(testing::Field(&Marker::name, "A"), testing::Field(&Marker::name, "B")));
}

TEST_F(TiledKinds, AnOffsetMovesTilesAsWellAsObjects) {
  for (const std::string name : {"group.tmx", "layer.tmx"}) {
    const Map map = caseMap("tmx-layer-offset/" + name);
    EXPECT_EQ(terrainAt(map, map.markers->at(0).cell), "crag") << name;
  }
  // A row down and half a hex to the right is the neighbour to the south-east. A few pixels are only for the look.
  const Map map = xmlMap(layer(R"(name="ground")", "1,1,1,1,1,1") +
                         layer(R"(name="far" offsetx="14" offsety="24")", "0,3,0,0,0,0") +
                         layer(R"(name="near" offsety="-5")", "0,3,0,0,0,0"))
                      .map;
  EXPECT_EQ(map.fields->at(0).at({1, 1}), 1);
  EXPECT_EQ(map.fields->at(0).at({1, 0}), 0);
  EXPECT_EQ(map.fields->at(1).at({1, 0}), 1);
}

TEST_F(TiledKinds, AnInfiniteMapGrowsToHoldAMovedLayer) {
  const std::string data = R"(<data encoding="csv"><chunk x="0" y="0" width="2" height="1">1,2</chunk></data>)";
  const LoadedMap loaded = xmlMap(
      fmt::format(R"(<layer name="a">{0}</layer><layer name="b" offsetx="84">{0}</layer>)", data), R"(infinite="1")");
  EXPECT_THAT(loaded.warnings, testing::IsEmpty());
  EXPECT_EQ(terrainAt(loaded.map, {4, 0}), "crag");
}

TEST_F(TiledKinds, RiversAndRoadsTurnWithTheirTiles) {
  const HexGrid grid = caseMap("tmx-turned-rivers/map.tmx").grid;
  EXPECT_THAT((std::array<int, 3>{grid.at({1, 1}).river, grid.at({4, 1}).river, grid.at({7, 1}).river}),
              ElementsAre(3, 4, 5));
  EXPECT_THAT((std::array<int, 3>{grid.at({1, 5}).roads, grid.at({4, 5}).roads, grid.at({7, 5}).roads}),
              ElementsAre(6, 12, 48));
}

TEST_F(TiledKinds, OnFlatHexesATileIsFlippedAndThenTurned) {
  // Tile 4 has a river to the north-east. The flips go east to west, north to south, and east to west before a turn.
  const std::string rivers = fmt::format("4,{},{},{},0,0", 0x80000004, 0x40000004, 0xa0000004);
  const HexGrid grid = xmlMap(R"(<tileset firstgid="4"><tile id="0"><properties>
<property name="river" type="int" value="2"/></properties></tile></tileset>)" +
                                  layer(R"(name="ground")", "1,1,1,1,1,1") + layer(R"(name="river")", rivers),
                              R"(width="3" height="2" staggeraxis="x")")
                           .map.grid;
  EXPECT_THAT(
      (std::array<int, 4>{grid.at({0, 0}).river, grid.at({1, 0}).river, grid.at({2, 0}).river, grid.at({0, 1}).river}),
      ElementsAre(2, 6, 3, 1));
}

TEST_F(TiledKinds, ATileThatIsPartOfAPictureHasThatPartsColour) {
  const Map map = caseMap("tmx-image-rect/map.tmx");
  EXPECT_EQ(
      withoutUids(*map.palette),
      (Palette{{"meadow", rgb(0x50aa3c)}, {"dune", rgb(0xe6c878)}, {"marsh", rgb(0x286e78)}, {"crag", rgb(0x8c827d)}}));
}

TEST_F(TiledKinds, RowsAreAsFarApartAsThatVersionOfTiledDrawsThem) {
  EXPECT_THAT(markerCells(caseMap("tmx-side-length/odd.tmx")), ElementsAre(Offset{1, 1}, Offset{2, 46}));
  EXPECT_THAT(markerCells(caseMap("tmx-side-length/squashed.tmx")), ElementsAre(Offset{1, 1}, Offset{4, 38}));
  EXPECT_THAT(markerCells(caseMap("tmx-side-length/zero.tmx")), ElementsAre(Offset{1, 1}, Offset{4, 10}));
  std::string old = textOf(dataPath("cases/imports/tmx-side-length/odd.tmx"));
  old.replace(old.find("1.11.2"), 6, "1.9.2");
  EXPECT_EQ(opened("old.tmx", old).value().map.markers->at(1).cell.row, 47);
}

TEST_F(TiledKinds, AHiddenGuideDoesNotBecomeTheTerrain) {
  const std::string guide = layer(R"(name="guide" visible="0")", "3,3,3,3,3,3");
  const std::string ground = layer(R"(name="ground")", "1,2,1,1,1,1");
  for (const std::string& layers :
       {guide + ground, R"(<group visible="0">)" + layer(R"(name="guide")", "3,3,3,3,3,3") + "</group>" + ground,
        layer(R"(name="terrain" visible="0")", "3,3,3,3,3,3") + layer(R"(name="terrain")", "1,2,1,1,1,1")}) {
    const LoadedMap loaded = xmlMap(layers);
    EXPECT_THAT(loaded.warnings, testing::IsEmpty());
    EXPECT_EQ(terrainAt(loaded.map, {1, 0}), "crag");
    EXPECT_TRUE(loaded.map.fields->at(0).secret);
    EXPECT_THAT(bytesOf(forPlayers(loaded.map)), testing::Not(HasSubstr("arrow")));
  }
}

TEST_F(TiledKinds, AMapInJsonIsTheSameAsInXml) {
  const Map map = caseMap("tmx-json/map.tmj");
  EXPECT_EQ(bytesOf(map), bytesOf(caseMap("tmx-json/map.tmx")));
  EXPECT_EQ(terrainAt(map, {2, 0}), "marsh");
  EXPECT_THAT(markerCells(map), ElementsAre(Offset{2, 1}));
}

TEST_F(TiledKinds, WhatIsSecretInJsonStaysSecret) {
  const std::string secret = R"("properties": [{"name": "secret", "type": "bool", "value": true}],)";
  const std::string lair = R"("name": "Lair")";
  writeText(folder / "things.tsj", R"({"type": "tileset", "tiles": [{)" + secret + R"( "id": 2}]})");
  writeText(folder / "old.json", R"({"tilewidth": 8, "tileproperties": {"2": {"secret": true}}})");
  writeText(folder / "parts/plain.tj", R"({"type": "template", "object": {)" + secret + lair + "}}");
  writeText(folder / "parts/tile.tj", R"({"type": "template", "object": {"name": "Lair", "gid": 3},
"tileset": {"firstgid": 1, "source": "../things.tsj"}})");
  const std::string tiles = R"(, {"type": "tilelayer", "name": "Lair", "width": 2, "height": 1, )";
  const auto isWithheld = [&](const std::string& more, const std::string& tileset = R"("source": "things.tsj")") {
    const LoadedMap loaded = jsonMap(more, tileset).value();
    EXPECT_THAT(loaded.warnings, testing::IsEmpty());
    EXPECT_THAT(bytesOf(loaded.map), HasSubstr("Lair"));
    return !bytesOf(forPlayers(loaded.map)).contains("Lair");
  };
  for (const std::string& more :
       {objectLayer(secret + lair), objectLayer(R"("visible": false, )" + lair), objectLayer(lair, secret),
        objectLayer(R"("properties": {"Secret": "yes"}, )" + lair), objectLayer(lair, R"("visible": false,)"),
        objectLayer(R"("gid": 3, )" + lair), objectLayer(R"("template": "parts/plain.tj")"),
        objectLayer(R"("template": "parts/tile.tj")"), tiles + secret + R"("data": [1, 0]})",
        tiles + R"("visible": false, "data": [1, 0]})",
        R"(, {"type": "group", )" + secret + R"("layers": [)" + objectLayer(lair).substr(1) + "]}"})
    EXPECT_TRUE(isWithheld(more)) << more;
  EXPECT_TRUE(isWithheld(objectLayer(R"("gid": 3, )" + lair), R"("source": "old.json")"));
  EXPECT_FALSE(isWithheld(objectLayer(R"("gid": 2, )" + lair)));
  EXPECT_FALSE(isWithheld(tiles + R"("data": [1, 0]})"));
}

TEST_F(TiledKinds, ATileObjectWhoseTilesetCannotBeReadIsSecret) {
  const LoadedMap direct = jsonMap(objectLayer(R"("gid": 1)"), R"("source": "lost.tsx")").value();
  EXPECT_THAT(direct.warnings, ElementsAre(AllOf(HasSubstr("lost.tsx"), HasSubstr("made secret"))));
  EXPECT_TRUE(isSecret(direct.map.markers->at(0)));
  writeText(folder / "a.tx", R"(<template><tileset firstgid="1" source="lost.tsx"/><object gid="1"/></template>)");
  const LoadedMap inherited = jsonMap(objectLayer(R"("template": "a.tx")")).value();
  EXPECT_THAT(inherited.warnings, ElementsAre(AllOf(HasSubstr("lost.tsx"), HasSubstr("made secret"))));
  EXPECT_TRUE(isSecret(inherited.map.markers->at(0)));
}

TEST_F(TiledKinds, JsonKeepsClassesListsAndShapes) {
  const Marker marker = jsonMap(objectLayer(R"("polygon": [{"x": 0, "y": 0}, {"x": 56, "y": 0}], "properties": [
{"name": "loot", "type": "class", "value": {"gold": 12, "odds": 0.1, "lock": {"open": false}}},
{"name": "gems", "type": "list", "value": [{"type": "string", "value": "ruby"}, {"type": "int", "value": 2}]}])"))
                            .value()
                            .map.markers->at(0);
  EXPECT_EQ(marker.cell, (Offset{1, 0}));
  EXPECT_EQ(marker.data.properties, (Properties{{"loot", R"({"gold": 12, "odds": 0.1, "lock": {"open": false}})"},
                                                {"gems", R"(["ruby", 2])"}}));
}

TEST_F(TiledKinds, BadJsonIsRefusedWithItsCause) {
  EXPECT_THAT(opened("a.tmj", "").error(), HasSubstr("not a JSON object"));
  EXPECT_THAT(jsonMap(",").error(), HasSubstr("line 3"));
  EXPECT_THAT(jsonMap(R"(, {"type": "tilelayer", "data": [-1]})").error(), HasSubstr("-1 is not a tile's number"));
  EXPECT_THAT(jsonMap(objectLayer(R"("properties": "secret")")).error(), HasSubstr("where Tiled writes a list"));
  EXPECT_THAT(jsonMap(R"(, {"type": "sketch"})").error(), HasSubstr(R"(unknown type "sketch")"));
  EXPECT_THAT(opened("a.tmj", R"({"type": "tileset"})").error(), HasSubstr("not a Tiled map"));
  EXPECT_THAT(jsonMap("," + std::string(5000, '[') + std::string(5000, ']')).error(), HasSubstr("deep"));
}

}  // namespace
}  // namespace hexmap::test
