#include <gmock/gmock.h>

#include "cli/converting.h"
#include "edit/field_edit.h"
#include "exchange/format.h"
#include "exchange/formats.h"
#include "format/json_text.h"
#include "offscreen/all_formats.h"
#include "offscreen/battle_map.h"
#include "render/gl_context.h"
#include "support/images.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

using Games = Exported;
using testing::HasSubstr;

Map smallGame() {
  Map map =
      addField(blankMap({4, 2}), {.name = "name", .regions = Regions{{"=Årn", rgb(0xaa3333), "Its king is dead"}}})
          .value();
  map = paintField(addField(map, {.name = "ore, raw", .kind = FieldKind::kNumber}).value(), 0,
                   CellSet({{0, 0}, {2, 1}}), 1);
  map = withHidden(withCell(paintField(map, 1, CellSet(rectOf({1, 0})), -500), {3, 1}, {.absent = 1}),
                   CellSet(rectOf({2, 1})));
  map.markers = Markers{{{0, 0}, "West", {{{"player", "1"}}}, {.icon = "start", .note = "A trap"}},
                        {{3, 0}, "East", {{{"player", "\"b\""}}}}};
  map.numbering = HexNumbering::kWargame;
  map.scale = {2.5, "km"};
  return map;
}

TEST_F(Games, NewMakesHexagonsCirclesAndMapsThatWrap) {
  const auto made = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"new", folder / "new.hexmap", "--force"});
    return runHexmap(words);
  };
  const auto info = [&] { return jsonFromTyped(runHexmap({"info", folder / "new.hexmap", "--json"}).out); };
  ASSERT_EQ(made({"--shape", "Hexagon", "--radius", "3", "--orientation", "flat"}).status, 0);
  EXPECT_THAT(info(), HasSubstr(R"("wrap": false, "cells": 37,)"));
  ASSERT_EQ(made({"--shape", "circle", "--size", "9x9"}).status, 0);
  EXPECT_THAT(info(), HasSubstr(R"("cells": 55,)"));
  ASSERT_EQ(made({"--size", "5x2", "--wrap"}).status, 0);
  EXPECT_THAT(info(), HasSubstr(R"("wrap": true)"));

  EXPECT_THAT(made({"--size", "5x2", "--wrap", "--orientation", "flat"}).err, HasSubstr("even width"));
  EXPECT_EQ(made({"--shape", "hexagon"}).status, 2);
  EXPECT_EQ(made({"--shape", "hexagon", "--radius", "2", "--size", "5x5"}).status, 2);
  EXPECT_EQ(made({"--radius", "2", "--size", "5x5"}).status, 2);
}

TEST_F(Games, MeasureAndCheckAnswerInTextAndInJson) {
  const Path file = writeText(folder / "in.hexmap", bytesOf(smallGame()));
  EXPECT_EQ(
      runHexmap({"measure", file, "0,0", "2,0", "--json"}).out,
      R"({"distance": 2, "cost": 2, "route": [[0,0],[1,0],[2,0]], "visible": true, "blockers": [], "length": 5, "unit": "km"})"
      "\n");
  EXPECT_THAT(runHexmap({"measure", file, "0,0", "2,0"}).out,
              HasSubstr("2 hexes, 5 km\ncost      2\nroute     0101 0201 0301\n"));
  EXPECT_THAT(runHexmap({"measure", file, "0,0", "3,1"}).err, HasSubstr("3,1 is cut out"));
  EXPECT_EQ(runHexmap({"measure", file, "0,0", "9,0"}).status, 1);
  EXPECT_EQ(runHexmap({"measure", file, "0,0", "0101"}).status, 2);
  const Outcome sound = runHexmap({"check", file, "--json"});
  EXPECT_EQ(sound.status, 0);
  EXPECT_THAT(
      sound.out,
      HasSubstr(R"({"name": "West", "player": 1, "col": 0, "row": 0, "territory": 3, "fields": {"ore, raw": -500}})"));

  writeText(file, bytesOf(withCell(smallGame(), {3, 0}, {.elevation = 5})));
  EXPECT_THAT(runHexmap({"measure", file, "0,0", "3,0", "--json"}).out, HasSubstr(R"("cost": null, "route": [])"));
  const Outcome broken = runHexmap({"check", file});
  EXPECT_EQ(broken.status, 1);
  EXPECT_THAT(broken.out, HasSubstr("0401       This start cannot reach the others: \"East\""));
}

TEST_F(Games, CheckNamesAProblemOfTheThemeOnce) {
  Map map = blankMap({2, 2});
  map.look.theme = "lost.hextheme";
  const Path file = writeText(folder / "in.hexmap", bytesOf(map));
  const Outcome checked = runHexmap({"check", file});
  EXPECT_EQ(checked.status, 1);
  EXPECT_THAT(checked.out, HasSubstr("lost.hextheme"));
  EXPECT_THAT(checked.err, testing::Not(HasSubstr("lost.hextheme")));
  EXPECT_THAT(runHexmap({"info", file}).err, HasSubstr("lost.hextheme"));
}

TEST_F(Games, EachFormatCarriesWhatItCanAndSaysWhatItLeftOut) {
  const std::string csv = textOf(convert(smallGame(), "a.csv"));
  EXPECT_THAT(csv, HasSubstr("landmark,hidden,hex,name2,name_name,\"ore, raw\"\n"));
  EXPECT_THAT(csv, HasSubstr(",0,\"0201\",1,\"'=Årn\",-500\n"));
  EXPECT_EQ(std::ranges::count(csv, '\n'), 8);
  EXPECT_THAT(last.out, HasSubstr("for the game master"));
  EXPECT_THAT(last.out, HasSubstr("cannot hold it: the places, the notes, the rules and the scale."));
  convert(smallGame(), "a.stl");
  EXPECT_THAT(last.out, HasSubstr("the fields, the places, the notes, which hexes are hidden"));

  const Glb glb(textOf(convert(smallGame(), "a.glb")));
  EXPECT_THAT(last.out, testing::Not(HasSubstr("Left out")));
  EXPECT_THAT(simdjson::minify(glb.json()["nodes"]),
              testing::AllOf(HasSubstr(R"("cells":[[0,-500,0,0],[0,0,0,0]])"), HasSubstr(R"("note":"A trap")"),
                             HasSubstr(R"("hidden":[[0,0,0,0],[0,0,1,0]])")));
  EXPECT_THAT(runHexmap({"info", folder / "in.hexmap", "--json"}).out,
              HasSubstr(R"("cells": 1, "min": -500, "max": 0, "sum": -500})"));
}

TEST_F(ExportedInterop, TiledFindsAGamesFieldsAndAbsentCells) {
  convert(smallGame(), "a.tmx");
  ASSERT_EQ(run({"QT_QPA_PLATFORM=offscreen", "HOME=" + folder.path().string(), "tiled", "--export-map", "json",
                 folder / "a.tmx", folder / "a.json"})
                .status,
            0);
  simdjson::dom::parser parser;
  const simdjson::dom::element tiled = parser.load(folder / "a.json");
  const simdjson::dom::element ore = tiled["layers"].at(4);
  EXPECT_EQ(std::string_view(ore["name"]), "ore, raw");
  EXPECT_THAT(simdjson::minify(tiled["tilesets"].at(0)["tiles"].at(std::uint64_t(ore["data"].at(1)) - 1)),
              HasSubstr(R"("value":-500)"));
  EXPECT_EQ(std::uint64_t(tiled["layers"].at(0)["data"].at(7)), 0) << "an absent cell has no tile";
}

TEST_F(Games, AShapeComesBackFromOurHeightmapAndIsWhiteInABattleMap) {
  Map board = blankMap({9, 9}, MapOutline::kHexagon);
  board = withCell(withCell(board, {4, 4}, {.absent = 1}), {5, 4}, {.elevation = 3});
  const HexGrid back = mapFromFile(convert(convert(board, "h.png", {"--image", "heightmap"}), "back.hexmap")).grid;
  EXPECT_EQ(existing(back, CellSet(back.bounds())), existing(board.grid, CellSet(back.bounds())));

  const Image image = decodeImage(textOf(convert(board, "b.png", {"--hex-pixels", "30"})));
  forEachIn(board.grid.bounds(), [&](Offset cell) {
    const glm::ivec2 pixel((cellCentre({}, cell) + latticeUnit({}) + glm::dvec2(0, 0.85)) * (30 / kCellWidth));
    EXPECT_EQ(image.at(pixel.x, pixel.y) == rgb(0xffffff), board.grid.at(cell).absent != 0);
  });
}

TEST_F(Games, InEveryFormatTwoMapsThatDifferOnlyInSecretsGivePlayersTheSameBytes) {
  const GlContext context;
  const FileFormats formats = allFormats([](const std::function<void()>& draw) { draw(); });
  int differing = 0;
  forRandomCases(6, [&](Random& random) {
    const Map map = randomGame(random, 14);
    const Map other = withOtherSecrets(map, random);
    for (const FileFormat& format : formats) {
      if (!format.write) continue;
      Options options(format.writeOptions, OptionAvailability::kInWindow);
      for (const Option& row : format.writeOptions) {
        if (row.kind() == OptionKind::kSwitch) options.set(row, 1);
        if (row.id == "hex-pixels") options.set(row, 40);
      }
      const auto filesOf = [&](const Map& of, ExportAudience audience) {
        const Scratch out;
        saveMap(format, {.map = of, .options = options, .audience = audience},
                out / fmt::format("map{}", format.extension))
            .value();
        std::string bytes;
        for (const std::string& name : namesIn(out.path())) bytes += name + textOf(out / name);
        return bytes;
      };
      SCOPED_TRACE(format.id);
      const bool same = filesOf(map, ExportAudience::kPlayers) == filesOf(other, ExportAudience::kPlayers);
      CLAIM(same);
      differing += filesOf(map, ExportAudience::kGameMaster) != filesOf(other, ExportAudience::kGameMaster) ? 1 : 0;
    }
  });
  EXPECT_GT(differing, 36) << "the game master's files do show the difference";
}

TEST_F(Games, PicturesAreForPlayersUnlessAskedOtherwise) {
  Random random(3);
  const std::array files{writeText(folder / "a.hexmap", bytesOf(smallGame())),
                         writeText(folder / "b.hexmap", bytesOf(withOtherSecrets(smallGame(), random)))};
  const auto pictureOf = [&](const Path& file, std::vector<std::string> words) {
    words.insert(words.begin() + 1, {file, folder / "out.png", "--force", "--markers"});
    last = runHexmap(words);
    return textOf(folder / "out.png");
  };
  for (const char* command : {"convert", "render"}) {
    EXPECT_TRUE(pictureOf(files[0], {command}) == pictureOf(files[1], {command}));
    EXPECT_THAT(last.out, HasSubstr("for the players"));
    EXPECT_FALSE(pictureOf(files[0], {command, "--for", "gm"}) == pictureOf(files[1], {command, "--for", "gm"}));
    EXPECT_THAT(last.out, HasSubstr("for the game master"));
  }
}

}  // namespace
}  // namespace hexmap::test
