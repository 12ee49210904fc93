// Secrets in files: what the players' exports hold, and what an import marks as secret.

#include <gmock/gmock.h>

#include "analysis/movement.h"
#include "exchange/formats.h"
#include "format/hexmap_format.h"
#include "map/builtin.h"
#include "map/players/players.h"
#include "support/maps.h"
#include "support/system.h"
#include "theme/theme.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class SecretFiles : public testing::Test {
 protected:
  static Map opened(const Path& file) { return loadMap(basicFormats(), file).value().map; }
  static Map secretCase(const std::string& name) { return opened(dataPath("cases/secrets/" + name)); }

  static Result<std::string> write(const Map& map, const Path& file, ExportAudience audience) {
    const FileFormats formats = basicFormats();
    const FileFormat& format = *writerFor(formats, file).value();
    return saveMap(format, {.map = map, .options = format.writeOptions, .audience = audience}, file);
  }

  /// The text of the players' file.
  std::string handedOut(const Map& map, const std::string& name = "x.hexmap") {
    remark = write(map, folder / name, ExportAudience::kPlayers).value();
    return textOf(folder / name);
  }

  /// A map of two hexes, with `tiles` in its tileset and `layers` after its ground.
  Map tiledMap(const std::string& tiles, const std::string& layers) {
    return opened(writeText(folder / "in.tmx", fmt::format(R"(<?xml version="1.0"?>
<map orientation="hexagonal" width="2" height="1" tilewidth="28" tileheight="32" hexsidelength="16" staggeraxis="y">
<tileset firstgid="1" tilecount="2">{}</tileset>
<layer name="ground" width="2" height="1"><data encoding="csv">1,2</data></layer>{}</map>)",
                                                           tiles, layers)));
  }

  Scratch folder;
  std::string remark;
};

constexpr std::string_view kTiledSecret = R"(<properties><property name=" Secret" value="yes"/></properties>)";

TEST_F(SecretFiles, EverySpellingOfSecretWithholdsTheThing) {
  for (const std::string name : {"one.hexmap", "yes.hexmap", "text-true.hexmap", "f_field_prop.hexmap",
                                 "f_region_prop.hexmap", "tiled_string.tmx", "tiled_layerprop.tmx"})
    EXPECT_THAT(handedOut(secretCase("spellings/" + name)),
                Not(testing::AnyOf(HasSubstr("Hideout"), HasSubstr("Lair"))))
        << name;
}

TEST_F(SecretFiles, OnlyAClearNoLeavesAThingPublic) {
  const auto isShown = [&](std::string_view key, std::string_view value) {
    const std::string member = fmt::format(R"("{}": {})", key, value);
    const std::string text = handedOut(opened(writeText(folder / "in.hexmap", fmt::format(R"({{
      "format": "hexmap", "version": 2, "width": 1, "height": 1, "palette": [{{"name": "a", "color": "#7fb052"}}],
      "markers": [{{"col": 0, "row": 0, "name": "Place", {0}}}],
      "fields": [{{"name": "Field", "kind": "number", "cells": [[1]], {0}}},
                 {{"name": "f", "kind": "regions", "cells": [[1]], "regions": [{{"name": "Region", {0}}}]}}]}})",
                                                                                          member))));
    return std::array{text.contains("Place"), text.contains("Field"), text.contains("Region")};
  };
  for (const std::string_view key : {"secret", "SECRET", " Secret "}) {
    for (const std::string_view no : {"false", "0", "0.0", "null", R"("")", R"("False")", R"(" no ")", R"("0")"})
      EXPECT_THAT(isShown(key, no), testing::Each(true)) << key << no;
    for (const std::string_view yes : {"true", "2", R"("yes")", R"("from Ann")", "[]", "{}"})
      EXPECT_THAT(isShown(key, yes), testing::Each(false)) << key << yes;
  }
}

TEST_F(SecretFiles, ASecretTileLayerOrGroupInTiledIsWithheld) {
  const std::string tile = fmt::format(R"(<tile id="1" type="Lair">{}</tile>)", kTiledSecret);
  const Map ground =
      tiledMap(tile, R"(<objectgroup><object name="Trap" gid="2" x="0" y="32" width="28" height="32"/></objectgroup>)");
  EXPECT_EQ(hiddenHexesOf(ground), CellSet(rectOf({1, 0})));
  EXPECT_THAT(handedOut(ground), Not(testing::AnyOf(HasSubstr("Lair"), HasSubstr("Trap"))));

  const std::string layer = R"(<layer name="Traps" width="2" height="1"><data encoding="csv">1,0</data></layer>)";
  EXPECT_THAT(handedOut(tiledMap("", "<group>" + layer + "</group>")), HasSubstr("Traps"));
  EXPECT_THAT(handedOut(tiledMap("", fmt::format("<group>{}{}</group>", kTiledSecret, layer))),
              Not(HasSubstr("Traps")));
}

TEST_F(SecretFiles, ASecretRegionLeavesNoHole) {
  const Map seen = forPlayers(secretCase("region/m.hexmap"));
  const Field& realm = seen.fields->at(0);
  forEachIn(seen.grid.bounds(), [&](Offset at) { EXPECT_EQ(valueText(realm, realm.at(at)), "realm: Arn"); });
  EXPECT_THAT(bytesOf(seen), Not(HasSubstr("Cult")));
}

TEST_F(SecretFiles, AFieldThatIsNotShownIsWithheld) {
  Map map = secretCase("region/m.hexmap");
  Field field = map.fields->at(0);
  field.shown = false;
  map.fields = Fields{field};
  EXPECT_THAT(handedOut(map), Not(HasSubstr("Arn")));
}

TEST_F(SecretFiles, ABoardKeepsSecretsAndNotesFromThePlayers) {
  Map map = secretCase("board/m.hexmap");
  map.markers = Markers{
      map.markers->at(0), {{1, 1}, "Bridge", {}, {.note = "It is mined"}}, {{1, 0}, "", {}, {.note = "Snipers"}}};
  write(map, folder / "gm.board", ExportAudience::kGameMaster).value();
  const Map board = opened(folder / "gm.board");
  const Markers places = withoutUids(*map.markers);
  EXPECT_THAT(withoutUids(*board.markers), testing::ElementsAre(places[0], places[1], testing::_));
  for (const std::string name : {"x.hexmap", "x.board"}) {
    const std::string text = handedOut(board, name);
    EXPECT_THAT(text, HasSubstr("Bridge"));
    for (const std::string secret : {"Ambush", "Atlases", "mined", "Snipers"})
      EXPECT_THAT(text, Not(HasSubstr(secret)));
  }
}

TEST_F(SecretFiles, FogInTheWrongPlaceRefusesThePlayersExport) {
  const Map map = secretCase("misplaced-fog/m.hexmap");
  const Result<std::string> written = write(map, folder / "x.hexmap", ExportAudience::kPlayers);
  ASSERT_FALSE(written);
  EXPECT_THAT(written.error(), HasSubstr(R"(belongs inside "layers")"));
  EXPECT_THAT(namesIn(folder.path()), testing::IsEmpty());
  EXPECT_THAT(bytesOf(forPlayers(map)), Not(HasSubstr("Hideout")));
  EXPECT_TRUE(write(map, folder / "x.hexmap", ExportAudience::kGameMaster));
}

TEST_F(SecretFiles, ThePlayersFilesNameNoFolderOfTheGameMasters) {
  const Map map = secretCase("folder-names/maps/m.hexmap");
  for (const std::string name : {"x.hexmap", "x.tmx"}) {
    EXPECT_THAT(handedOut(map, name), Not(testing::AnyOf(HasSubstr("act3"), HasSubstr("hextheme"))));
    EXPECT_THAT(remark, HasSubstr(".zip would carry it"));
  }

  Map own = blankMap({2, 2});
  own.look.theme = "art/t.hextheme";
  writeText(folder / "art/t.hextheme", R"({"format": "hextheme", "version": 1, "base": "winter"})");
  own = opened(writeText(folder / "own.hexmap", bytesOf(own)));
  EXPECT_THAT(handedOut(own), HasSubstr(R"("theme": "art/t.hextheme")"));
  writeText(folder / "out/.keep", "");
  EXPECT_THAT(handedOut(own, "out/x.hexmap"), HasSubstr(R"("theme": "winter")"));
}

TEST_F(SecretFiles, AFullPaletteMakesRoomForTheFogWithoutOpeningARoute) {
  const Map map = secretCase("full-palette/m.hexmap");
  const Map seen = forPlayers(map);
  forEachIn({{}, {256, 1}}, [&](Offset at) {
    EXPECT_EQ(MovementCosts(seen).mayEnter(seen.grid.at(at)), MovementCosts(map).mayEnter(map.grid.at(at))) << at.col;
  });
  EXPECT_FALSE(MovementCosts(seen).mayEnter(seen.grid.at({255, 0})));
}

TEST_F(SecretFiles, ANetworkShareThatAMapNamesIsNotOpenedAndIsSavedAgain) {
  // Outside Windows, a path that starts with two slashes leads to the file. That shows whether it is opened.
  const Path theme = writeText(folder / "t.hextheme", R"({"format": "hextheme", "version": 1, "base": "winter"})");
  const std::string path = theme.generic_string();
  Map map = blankMap({2, 2});
  map.look.theme = path.starts_with('/') ? "/" + path : "//hexmap.invalid/share/t.hextheme";
  const std::string text = bytesOf(map);
  const LoadedMap loaded = loadMap(basicFormats(), writeText(folder / "m.hexmap", text)).value();
  EXPECT_THAT(loaded.warnings, testing::Contains(HasSubstr("network share")));
  EXPECT_EQ(loaded.map.loaded.theme->text, "");
  write(loaded.map, folder / "again.hexmap", ExportAudience::kGameMaster).value();
  EXPECT_EQ(textOf(folder / "again.hexmap"), text);
}

}  // namespace
}  // namespace hexmap::test
