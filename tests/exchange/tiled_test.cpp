#include "exchange/boards/tiled.h"

#include <gmock/gmock.h>
#include <zlib.h>

#include "exchange/formats.h"
#include "exchange/import_report.h"
#include "format/hexmap_format.h"
#include "map/builtin.h"
#include "map/cell_set.h"
#include "map/grid_edit.h"
#include "map/players/players.h"
#include "map/reframe.h"
#include "mesh/landscape/water.h"
#include "platform/system.h"
#include "support/exported.h"
#include "support/images.h"
#include "support/maps.h"
#include "support/property.h"
#include "support/system.h"

namespace hexmap::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::string tmxWith(const std::string& content, const std::string& more = R"(width="2" height="2")") {
  return fmt::format(
      R"(<map orientation="hexagonal" tilewidth="28" tileheight="32" hexsidelength="16" staggeraxis="y" staggerindex="odd" {}>
<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="halves.png"/><tile id="1" type="bog"><properties>
<property name="cost" type="int" value="3"/></properties></tile></tileset>{}</map>)",
      more, content);
}

std::string layerOf(const std::string& data, const std::string& name = "ground") {
  return fmt::format(R"(<layer name="{}" width="2" height="2">{}</layer>)", name, data);
}

std::string withFirstReplaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

std::string tmxWithObjects(const std::string& objects) {
  return tmxWith(layerOf(R"(<data encoding="csv">1,1,1,1</data>)") + "<objectgroup>" + objects + "</objectgroup>");
}

class Tiled : public testing::Test {
 protected:
  Result<LoadedMap> read(const std::string& text) {
    writeText(folder / "halves.png", greyPng({2, 1}, [](int x, int) { return x * 0x8080; }));
    return loadMap(basicFormats(), writeText(folder / "a.tmx", text));
  }

  Scratch folder;
};

TEST_F(Tiled, OurOwnComesBackWhole) {
  forRandomCases(40, [&](Random& random) {
    Map map = readHexmap(bytesOf(randomGame(random, 12))).value();
    // Nothing of an absent cell is exported.
    Markers markers = map.markers->toVector();
    std::erase_if(markers, [&](const Marker& marker) { return map.grid.at(marker.cell).absent != 0; });
    map.markers = markers;
    map.fields = movedFields(*map.fields, map.grid.shape(),
                             [&](Offset at) { return map.grid.at(at).absent != 0 ? Offset{-1, -1} : at; });
    map.grid = changeCells(map.grid, CellSet(map.grid.bounds()),
                           [](Offset, HexCell& cell) { cell = cell.absent != 0 ? HexCell{.absent = 1} : cell; });
    const CellSet all(map.grid.bounds());
    map = withHidden(map, all - existing(map.grid, all), false);
    const Map saved = mapFromFile(writeText(folder / "a.hexmap", bytesOf(map)));
    exportTo(saved, folder / "a.tmx").value();
    CLAIM(bytesOf(mapFromFile(folder / "a.tmx")) == bytesOf(saved));
  });
}

TEST_F(Tiled, WhatIsChangedThereComesBackChanged) {
  Map map = blankMap({2, 1});
  map.markers = Markers{{{}, "Inn", {{{"beds", "4"}}}, {.icon = "inn", .note = "Warm"}}};
  std::string text = exported(map, ".tmx");
  text.replace(text.find("\n1,1\n"), 5, "\n0,3\n");
  text.replace(text.find(R"(value="Warm")"), 12, R"(value="Cold")");
  const Map back = read(text).value().map;
  EXPECT_EQ(back.grid.at({}).absent, 1);
  EXPECT_EQ(back.grid.at({1, 0}).terrain, 2);
  EXPECT_EQ(withoutUids(*back.markers), (Markers{{{}, "Inn", {{{"beds", "4"}}}, {.icon = "inn", .note = "Cold"}}}));
}

TEST_F(Tiled, TilesAreTerrainsEmptyCellsAbsentObjectsMarkersAndFurtherLayersFields) {
  const LoadedMap loaded =
      read(
          tmxWith(
              layerOf(R"(<data encoding="csv">1,2147483650,0,1</data>)") + "<group>" +
              layerOf(R"(<data encoding="csv">0,0,0,2</data>)", "water") +
              R"(<objectgroup><object name="A" x="50" y="40"/><object name="B" gid="1" x="28" y="32" width="28" height="32" visible="0"/>
<object name="Far" x="900" y="0"/></objectgroup></group>)"))
          .value();
  const Map& map = loaded.map;
  EXPECT_EQ(withoutUids(*map.palette), (Palette{{"tile 1", rgb(0)}, {"bog", rgb(0x808080), {{{"cost", "3"}}}}}));
  EXPECT_EQ(map.grid.at({1, 0}), (HexCell{.terrain = 1}));
  EXPECT_EQ(map.grid.at({0, 1}).absent, 1);
  EXPECT_EQ(valueText(map.fields->at(0), map.fields->at(0).at({1, 1})), "water 2: bog");
  EXPECT_EQ(withoutUids(*map.markers), (Markers{{{1, 1}, "A"}, {{1, 0}, "B", {}, {.secret = true}}}));
  EXPECT_THAT(loaded.warnings, testing::ElementsAre("objects outside the map, dropped: 1"));
}

TEST_F(Tiled, EveryEncodingGivesTheSameCells) {
  const Map expected = read(tmxWith(layerOf("<data encoding=\"csv\">\r\n1, 2,\r\n0,1\r\n</data>"))).value().map;
  const std::string plain("\1\0\0\0\2\0\0\0\0\0\0\0\1\0\0\0", 16);
  std::string packed(100, '\0');
  uLongf size = packed.size();
  compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(plain.data()), plain.size());
  // A frame of one raw block.
  const std::string zstd = std::string("\x28\xb5\x2f\xfd\x20\x10\x81\0\0", 9) + plain;
  for (const auto& [compression, bytes] : {std::pair{"", plain}, {"zlib", packed.substr(0, size)}, {"zstd", zstd}})
    EXPECT_EQ(read(tmxWith(layerOf(fmt::format("<data encoding=\"base64\" compression=\"{}\">\n {}\n</data>",
                                               compression, base64Of(bytes)))))
                  .value()
                  .map,
              expected);
  EXPECT_EQ(read(tmxWith(layerOf(R"(<data><tile gid="1"/><tile gid="2"/><tile/><tile gid="1"/></data>)"))).value().map,
            expected);
  EXPECT_EQ(
      read(tmxWith(layerOf(R"(<data encoding="csv"><chunk x="-16" y="-2" width="2" height="2">1,2,0,1</chunk></data>)"),
                   R"(infinite="1")"))
          .value()
          .map,
      expected);
}

TEST_F(Tiled, FaultsAreNamedAndAMissingPictureLosesNoCell) {
  const std::string good = tmxWith(layerOf(R"(<data encoding="csv">1,2,0,1</data>)"));
  for (const auto& [from, to, cause] : {std::array{"hexagonal", "isometric", "only hexagonal"},
                                        {"1,2,0,1", "1,2,0", "layer \"ground\": it has 3 tiles"},
                                        {"1,2,0,1", "1,x,0,1", "not a tile's number"},
                                        {"</map>", "", "line 3"},
                                        {"width=\"2\"", "width=\"99999\"", "4096"},
                                        {"csv\">1,2,0,1", R"(base64" compression="zlib">AAAA)", "damaged"}})
    EXPECT_THAT(read(std::string(good).replace(good.find(from), std::strlen(from), to)).error(), HasSubstr(cause));
  const LoadedMap loaded = read(std::string(good).replace(good.find("halves"), 6, "lost")).value();
  EXPECT_THAT(loaded.warnings, testing::ElementsAre(HasSubstr("lost.png")));
  EXPECT_NE(loaded.map.palette->at(0).colour, loaded.map.palette->at(1).colour);
}

TEST_F(Tiled, ItsOwnExampleHasTheColoursOfItsTiles) {
  const Path sample = Path(HEXMAP_SAMPLES) / "tiled/hexagonal-mini.tmx";
  if (!std::filesystem::exists(sample)) GTEST_SKIP() << "the sample maps are absent";
  const LoadedMap loaded = loadMap(basicFormats(), sample).value();
  EXPECT_THAT(loaded.warnings, testing::IsEmpty());
  EXPECT_EQ(loaded.map.grid.shape(), (GridShape{20, 20}));
  const auto isBlue = [](const PaletteEntry& entry) { return entry.colour.b > entry.colour.r + 40; };
  EXPECT_TRUE(std::ranges::any_of(*loaded.map.palette, isBlue) && !std::ranges::all_of(*loaded.map.palette, isBlue));
}

TEST_F(Tiled, WhatAHiddenGroupHoldsIsHiddenToo) {
  const Map map = read(tmxWith(layerOf(R"(<data encoding="csv">1,1,1,1</data>)") + R"(<group visible="0"><group>)" +
                               layerOf(R"(<data encoding="csv">0,0,0,2</data>)", "traps") +
                               R"(<objectgroup><object name="Lair" x="50" y="40"/></objectgroup></group></group>)"))
                      .value()
                      .map;
  EXPECT_TRUE(isSecret(map.markers->at(0)));
  EXPECT_FALSE(map.fields->at(0).shown);
  EXPECT_TRUE(map.fields->at(0).secret);
}

TEST_F(Tiled, InOurOwnAHiddenObjectIsSecretButHidingOurLayerChangesNothing) {
  Map map = blankMap({2, 1});
  map.markers = Markers{{{}, "Inn"}};
  const std::string text = exported(map, ".tmx");
  const auto secretWithHidden = [&](const std::string& tag) {
    return isSecret(read(withFirstReplaced(text, tag, tag + R"(visible="0" )")).value().map.markers->at(0));
  };
  EXPECT_TRUE(secretWithHidden("<object "));
  EXPECT_FALSE(secretWithHidden("<objectgroup "));
}

TEST_F(Tiled, AMarkerThatIsSecretByAKeyOfTheUsersStaysSo) {
  Map map = withCell(blankMap({4, 4}), {2, 2}, {.plants = 1});
  map.markers = Markers{{{2, 2}, "Lair", {{{"gold", "40"}}, {{"secret", "true"}}}}};
  // In version 1 that key is the user's, and loading moves it into the properties.
  map = readHexmap(asOldFile(bytesOf(map), 1)).value();
  const Map changed =
      read(withFirstReplaced(exported(map, ".tmx"), R"(type="int" value="40")", R"(type="int" value="50")"))
          .value()
          .map;
  EXPECT_EQ(changed.markers->at(0).data.properties.at(0), (Property{"gold", "50"}));
  EXPECT_TRUE(isSecret(changed.markers->at(0)));

  const Path path = folder / "part.tmx";
  saveMap(tiledFormat(), {.map = map, .region = {{1, 1}, {4, 4}}}, path).value();
  const Marker marker = mapFromFile(path).markers->at(0);
  EXPECT_TRUE(isSecret(marker));
  EXPECT_EQ(marker.cell, (Offset{1, 1}));
}

TEST_F(Tiled, OurOwnPropertyIsNotIgnoredInSilence) {
  const std::string text =
      withFirstReplaced(exported(blankMap({2, 1}), ".tmx"), R"(value="{&#10;)", R"(value="{&#10;,)");
  EXPECT_THAT(read(text).value().warnings, testing::Contains(HasSubstr("\"hexmap\" cannot be read")));
}

TEST_F(Tiled, APropertyThatOnlyStartsWithALayersNameIsNotItsValue) {
  const std::string text = withFirstReplaced(
      tmxWith(layerOf(R"(<data encoding="csv">1,1,1,1</data>)") +
              layerOf(R"(<data encoding="csv">2,0,0,0</data>)", "water")),
      R"(<property name="cost")", R"(<property name="water" type="int" value="1"/><property name="water_cost")");
  EXPECT_EQ(read(text).value().map.grid.at({}).water, 1);
}

TEST_F(Tiled, ATileThatIsNamedLikeANumberGetsNoQuotes) {
  const std::string text = withFirstReplaced(tmxWith(layerOf(R"(<data encoding="csv">2,2,2,2</data>)")),
                                             R"(name="cost" type="int")", R"(name="name")");
  EXPECT_EQ(read(text).value().map.palette->at(0).name, "3");
}

TEST_F(Tiled, ALargeLayerReportsWhileItIsRead) {
  std::vector<double> shares;
  ASSERT_TRUE(
      tiledFormat().read({exported(blankMap({512, 512}), ".tmx")}, [&](double share) { shares.push_back(share); }));
  EXPECT_GE(shares.size(), 8);
  EXPECT_TRUE(std::ranges::is_sorted(shares));
}

TEST_F(Tiled, ThePlayersGetNothingOfAHiddenLayer) {
  const std::string ground = layerOf(R"(<data encoding="csv">1,1,1,0</data>)");
  const std::string text = tmxWith(ground + layerOf(R"(<data encoding="csv">2,0,0,2</data>)", "traps"));
  EXPECT_FALSE(read(text).value().map.fields->at(0).secret);
  const LoadedMap hidden = read(withFirstReplaced(text, R"("traps")", R"("traps" visible="0")")).value();
  EXPECT_EQ(hidden.map.fields->at(0).at({1, 1}), 1);
  EXPECT_EQ(bytesOf(forPlayers(hidden.map)), bytesOf(forPlayers(read(tmxWith(ground)).value().map)));
  EXPECT_THAT(hidden.warnings, ElementsAre(HasSubstr("left absent: 1")));
  EXPECT_THAT(read(withFirstReplaced(tmxWith(ground), R"("ground")", R"("ground" visible="0")")).value().warnings,
              ElementsAre(AllOf(HasSubstr("\"ground\" is hidden"), HasSubstr("cannot be secret"))));
}

TEST_F(Tiled, OurOwnFieldThatIsNotShownStaysNotSecret) {
  Map map = blankMap({2, 1});
  map.fields = Fields{{.name = "owners", .cells = FieldCells(map.grid.shape()), .shown = false}};
  const Field field = read(exported(map, ".tmx")).value().map.fields->at(0);
  EXPECT_FALSE(field.shown);
  EXPECT_FALSE(field.secret);
}

TEST_F(Tiled, AnObjectHasWhatItsTemplateGivesUnlessItHasItsOwn) {
  writeText(folder / "lair.tx", R"(<template><object name="Lair" type="den" visible="0"><properties>
<property name="gold" type="int" value="5"/><property name="owner" value="orc"/></properties><point/></object></template>)");
  writeText(folder / "sign.tx", R"(<template><object width="56" height="8"><text>North</text></object></template>)");
  const LoadedMap loaded = read(tmxWithObjects(R"(<object template="lair.tx" x="14" y="16"/>
<object template="lair.tx" name="Inn" class="house" visible="1" x="42" y="16"><properties>
<property name="beds" type="int" value="2"/><property name="owner" value="elf"/></properties></object>
<object template="sign.tx" x="14" y="12"/>)"))
                               .value();
  EXPECT_THAT(loaded.warnings, testing::IsEmpty());
  EXPECT_EQ(withoutUids(*loaded.map.markers),
            (Markers{{{0, 0}, "Lair", {{{"gold", "5"}, {"owner", R"("orc")"}, {"type", R"("den")"}}}, {.secret = true}},
                     {{1, 0}, "Inn", {{{"beds", "2"}, {"gold", "5"}, {"owner", R"("elf")"}, {"type", R"("house")"}}}},
                     {{1, 0}, "North", {}, {.lettering = LabelLettering{}}}}));
}

TEST_F(Tiled, ATemplateThatCannotBeReadIsNamedOnceAndMakesItsObjectsSecret) {
  writeText(folder / "empty.tx", "<template/>");
  writeText(folder / "a.tj", "{}");
  for (const auto& [file, cause] :
       {std::array{"lost.tx", "cannot be read"}, {"empty.tx", "no object"}, {"a.tj", "not a Tiled template"}}) {
    const std::string object = fmt::format(R"(<object template="{}" x="14" y="16"/>)", file);
    const LoadedMap loaded = read(tmxWithObjects(object + object)).value();
    EXPECT_THAT(loaded.warnings, ElementsAre(AllOf(HasSubstr(file), HasSubstr(cause))));
    EXPECT_EQ(std::ranges::count_if(*loaded.map.markers, [](const Marker& marker) { return isSecret(marker); }), 2);
  }
  // A map that has no folder names no files.
  const Path whole = writeText(folder / "a.tx", R"(<template><object name="Lair"/></template>)");
  const std::string text = tmxWithObjects(fmt::format(R"(<object template="{}" x="14" y="16"/>)", whole.string()));
  EXPECT_EQ(withoutUids(*tiledFormat().read({text}, {}).value().map.markers),
            (Markers{{{}, "", {}, {.secret = true}}}));
}

TEST_F(Tiled, AClassIsAnObjectAndAListAnArrayAsDeepAsAMapCanHold) {
  const auto withProperty = [&](const std::string& xml) {
    return read(tmxWithObjects(R"(<object x="14" y="16"><properties>)" + xml + "</properties></object>"));
  };
  const Map map = withProperty(R"(<property name="loot" type="class" propertytype="Loot"><properties>
<property name="gold" type="int" value="12"/><property name="lock" type="class"/>
<property name="gems" type="list"><item value="ruby"/><item type="bool" value="true"/></property></properties></property>)")
                      .value()
                      .map;
  EXPECT_EQ(map.markers->at(0).data.properties,
            (Properties{{"loot", R"({"gold": 12, "lock": {}, "gems": ["ruby", true]})"}}));
  const auto nested = [&](int depth) {
    std::string xml;
    for (int i = 0; i < depth; ++i) xml += R"(<property name="a" type="class"><properties>)";
    for (int i = 0; i < depth; ++i) xml += "</properties></property>";
    return withProperty(xml);
  };
  const Map deepest = nested(64).value().map;
  EXPECT_EQ(*readHexmap(bytesOf(deepest)).value().markers, *deepest.markers);
  EXPECT_THAT(nested(65).error(), HasSubstr("nested more than 64 deep"));
}

TEST_F(Tiled, ATileObjectStandsAsItsTilesetSays) {
  // Each is a flipped tile of 56 x 64 whose middle is at 42,16.
  for (const auto& [alignment, x, y] : {std::tuple{"topleft", 14, -16},
                                        {"top", 42, -16},
                                        {"right", 70, 16},
                                        {"center", 42, 16},
                                        {"bottomright", 70, 48},
                                        {"unspecified", 14, 48}}) {
    const std::string tileset = fmt::format(R"(<tileset objectalignment="{}" )", alignment);
    const std::string direct =
        tmxWithObjects(fmt::format(R"(<object gid="2147483649" x="{}" y="{}" width="56" height="64"/>)", x, y));
    EXPECT_EQ(withoutUids(*read(withFirstReplaced(direct, "<tileset ", tileset)).value().map.markers),
              (Markers{{{1, 0}}}))
        << alignment;

    writeText(folder / "parts/a.tsx", tileset + "/>");
    writeText(folder / "parts/a.tx",
              R"(<template><tileset firstgid="1" source="a.tsx"/><object gid="1" width="56" height="64"/></template>)");
    const std::string instance = tmxWithObjects(fmt::format(R"(<object template="parts/a.tx" x="{}" y="{}"/>)", x, y));
    EXPECT_EQ(withoutUids(*read(instance).value().map.markers), (Markers{{{1, 0}}})) << alignment;
  }
}

TEST_F(Tiled, APolygonOrAPolylineLandsOnItsMiddle) {
  const std::string text = tmxWithObjects(R"(<object x="14" y="16"><polygon points="0,0 56,-8 56,8 50,8"/></object>
<object x="28" y="16" rotation="90"><polyline points="0,0 48,0"/></object>
<object x="14" y="16"><polygon points=""/></object>)");
  EXPECT_EQ(withoutUids(*read(text).value().map.markers), (Markers{{{1, 0}}, {{0, 1}}, {{0, 0}}}));
  for (const char* point : {"48,nan", "48,x", "48"})
    EXPECT_THAT(read(withFirstReplaced(text, "48,0", point)).error(), HasSubstr("an object has a point"));
}

TEST_F(Tiled, TextThatIsNotUtf8GetsAWarningUnlessItSaysWhatItIs) {
  const std::string text = tmxWithObjects("<object name=\"Caf\xe9\" x=\"14\" y=\"16\"/>");
  EXPECT_THAT(read(text).value().warnings, ElementsAre(HasSubstr("save it as UTF-8")));
  const LoadedMap declared = read(R"(<?xml version="1.0" encoding="ISO-8859-1"?>)" + text).value();
  EXPECT_THAT(declared.warnings, testing::IsEmpty());
  EXPECT_EQ(declared.map.markers->at(0).name, "Caf\u00e9");
  writeText(folder / "a.tx", "<template><object name=\"Caf\xe9\"/></template>");
  EXPECT_THAT(read(tmxWithObjects(R"(<object template="a.tx" x="14" y="16"/>)")).value().warnings,
              ElementsAre(HasSubstr("\"a.tx\" is not UTF-8")));
}

TEST_F(Tiled, ATilesetInJsonIsRead) {
  writeText(folder / "land.tsj", R"({"type": "tileset", "image": "halves.png", "tilewidth": 1, "tileheight": 1,
"tiles": [{"id": 0, "type": "heath"}]})");
  const std::string text = withFirstReplaced(tmxWithObjects(""), "<tileset ", R"(<tileset source="land.tsj" )");
  EXPECT_EQ(withoutUids(*read(text).value().map.palette), (Palette{{"heath", rgb(0)}}));
}

}  // namespace
}  // namespace hexmap::test
