#include <cmath>
#include <csignal>
#include <regex>
#include <sstream>

#include <gmock/gmock.h>

#include "cli/converting.h"
#include "format/json_text.h"
#include "map/cell_set.h"
#include "map/landscape.h"
#include "map/layers.h"
#include "mesh/landscape/scenery.h"
#include "support/images.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;
using Convert = Exported;

Path caseFile(const std::string& name) { return dataPath("cases/" + name); }

class Heights : public Exported {
 protected:
  HexGrid import(const Path& picture, std::vector<std::string> options = {}) {
    options.insert(options.end(), {"--size", "16x16", "--levels", "0:20"});
    return mapFromFile(convert(picture, "a.hexmap", options)).grid;
  }

  static int furthestApart(const HexGrid& a, const HexGrid& b, CellRect cells = {{}, {16, 16}}) {
    int most = 0;
    forEachIn(cells, [&](Offset cell) { most = std::max(most, std::abs(a.at(cell).level() - b.at(cell).level())); });
    return most;
  }
};

TEST_F(Heights, AStrayPixelIsIgnoredAndCounted) {
  const HexGrid reference = import(caseFile("outlier-pixel/reference.png"));
  for (const char* name : {"outlier-pixel/spike.png", "outlier-pixel/void.png"}) {
    EXPECT_LE(furthestApart(import(caseFile(name)), reference), 1) << name;
    EXPECT_THAT(last.err, HasSubstr("ignored: 1"));
    // With several cells to a pixel, the stray one leaves no pit.
    const std::vector<std::string> fine{"--size", "130x130", "--levels", "0:20"};
    EXPECT_LE(furthestApart(mapFromFile(convert(caseFile(name), "a.hexmap", fine)).grid,
                            mapFromFile(convert(caseFile("outlier-pixel/reference.png"), "b.hexmap", fine)).grid,
                            {{}, {130, 130}}),
              1);
  }
}

TEST_F(Heights, APeakAPlateauAndATowerOnAPlainAreNoStrays) {
  const std::vector<std::function<int(int, int)>> grounds{
      [](int x, int y) {
        return x + y + std::max(0, 60'000 - (12'000 * static_cast<int>(std::hypot(x - 50, y - 50))));
      },
      [](int x, int y) { return x + y + (std::max(std::abs(x - 50), std::abs(y - 50)) <= 2 ? 60'000 : 0); },
      [](int x, int y) { return x == 50 && y == 50 ? 60'000 : 0; }};
  for (const auto& ground : grounds) {
    const HexGrid grid = import(writeText(folder / "a.png", greyPng({100, 100}, ground)));
    EXPECT_EQ(last.err, "");
    EXPECT_EQ(grid.at({15, 15}).level(), 0);
  }
}

TEST_F(Heights, TransparentPixelsCountForNothing) {
  const HexGrid reference = import(caseFile("transparent-nodata/reference.png"));
  for (const char* name : {"transparent-nodata/alpha.png", "transparent-nodata/colour-key.png"}) {
    const HexGrid grid = import(caseFile(name));
    EXPECT_THAT(last.err, HasSubstr("only transparent pixels"));
    EXPECT_LE(furthestApart(grid, reference, {{5, 0}, {16, 16}}), 1) << name;
    EXPECT_TRUE(existing(grid, CellSet({{0, 0}, {1, 16}})).empty());
  }
}

TEST_F(Heights, ColoursAreReadOnlyInTheWayThatIsGiven) {
  const HexGrid reference = import(caseFile("rgb-encoded/reference.png"));
  for (const char* name : {"rgb-encoded/terrain-rgb.png", "rgb-encoded/terrarium.png", "colour-relief/relief.png"}) {
    convert(caseFile(name), "a.hexmap", {}, 1);
    EXPECT_THAT(last.err, HasSubstr("--heights"));
  }
  for (const std::string way : {"terrain-rgb", "terrarium"})
    EXPECT_LE(furthestApart(import(caseFile("rgb-encoded/" + way + ".png"), {"--heights", way}), reference), 1) << way;
  EXPECT_GT(import(caseFile("colour-relief/relief.png"), {"--heights", "brightness"}).levels().high, 10);
}

TEST_F(Heights, TheSeaEndsWhereTheSourceSays) {
  const HexGrid mask = import(caseFile("low-coast/sea-mask.png"));
  const HexGrid grid = import(caseFile("low-coast/coast.png"), {"--sea", "0"});
  forEachIn(grid.bounds(), [&](Offset cell) {
    if (mask.at(cell).level() % 20 == 0) EXPECT_EQ(grid.at(cell).water > 0, mask.at(cell).level() == 20);
    EXPECT_TRUE(grid.at(cell).water > 0 ? surfaceLevel(grid.at(cell)) == 1 : grid.at(cell).level() >= 1);
  });
}

TEST_F(Heights, OurOwnComesBackWithTheLevelsThatWePrintOrWithNone) {
  for (const Layout layout : {kLayouts[0], kLayouts[3]}) {
    const Map map = generateWorld({{40, 30, layout}}).value().map;
    const Path picture = convert(map, "a.png", {"--image", "heightmap"});
    const std::string levels =
        std::regex_replace(last.out, std::regex(R"([^]*Black is level (\S+)[^]*white level (\S+)[^]*)"), "$1:$2");
    for (const std::vector<std::string>& options :
         {std::vector<std::string>{"--size", "40x30", "--levels", levels}, {}}) {
      const HexGrid back = mapFromFile(convert(picture, "b.hexmap", options)).grid;
      ASSERT_EQ(back.shape(), map.grid.shape());
      EXPECT_EQ(cellsWhere(back.bounds(),
                           [&](Offset cell) {
                             return riverEdges(map.grid, cell) == 0 &&
                                    back.at(cell).level() != map.grid.at(cell).level();
                           })
                    .size(),
                0);
    }
  }
}

TEST_F(Convert, TheFilesOfVersion010OpenWhole) {
  const Path world = dataPath("released/0.1.0/world.hexmap");
  EXPECT_EQ(asOldFile(textOf(convert(world, "a.hexmap")), 1), textOf(world));
  EXPECT_EQ(last.out + last.err, "");
  EXPECT_EQ(textOf(convert(dataPath("released/0.1.0/own_keys.hexmap"), "a.hexmap")),
            textOf(dataPath("migrated/own_keys_0.1.0.hexmap")));
  EXPECT_THAT(last.err, testing::HasSubstr(R"(a place's "icon", the map's "fields", the map's "theme")"));
}

TEST_F(Convert, AnOptionThatDoesNotApplyIsWrongUsage) {
  const std::vector<std::pair<const char*, std::vector<std::string>>> cases{
      {"b.hexmap", {"--orientation", "flat"}},
      {"b.hexmap", {"--levels", "0:5"}},
      {"b.stl", {"--texture"}},
      {"b.stl", {"--parts", "water"}},
      {"b.obj", {"--collision"}},
      {"b.csv", {"--image", "heightmap"}},
      {"b.png", {"--grid", "--image", "heightmap"}},
      {"b.png", {"--dpi", "300"}},
      {"b.png", {"--hex-mm", "20", "--hex-pixels", "30"}},
      {"b.glb", {"--collision", "--parts", "water"}}};
  for (const auto& [name, options] : cases) {
    EXPECT_FALSE(std::filesystem::exists(convert(blankMap({2, 2}), name, options, 2)));
    EXPECT_THAT(last.err, HasSubstr(options[0]));
  }
  EXPECT_THAT(textOf(convert(blankMap({2, 2}), "c.obj", {"--parts", "Skirt", "--parts", "water,terrain"})),
              testing::ContainsRegex("o terrain.*o skirt"));
}

TEST_F(Convert, MessagesAboutJsonNameTheRealCause) {
  convert(caseFile("json-messages/utf-16.hexmap"), "a.csv", {}, 1);
  EXPECT_THAT(last.err, HasSubstr("UTF-16"));
  convert(caseFile("json-messages/trailing-comma.hexmap"), "a.csv", {}, 1);
  EXPECT_THAT(last.err, HasSubstr("line 23: there is a comma too many"));
  EXPECT_EQ(mapFromFile(convert(caseFile("json-messages/top-level.hexmap"), "a.hexmap")).data->unknownKeys.at(0).key,
            "elevation");
  EXPECT_THAT(last.err, testing::ContainsRegex("warning: .*\"elevation\".*inside \"layers\""));
}

TEST_F(Convert, ACsvHasAByteOrderMarkOnlyIfItIsNotAscii) {
  EXPECT_THAT(textOf(convert(caseFile("csv-excel/names.hexmap"), "a.csv")), testing::StartsWith("\uFEFFcol,"));
  EXPECT_THAT(textOf(convert(blankMap({2, 2}), "a.csv")), testing::StartsWith("col,"));
}

TEST_F(Convert, ATexturedObjHasItsVertexColoursInItsPicture) {
  const Path stripes = caseFile("obj-colours/stripes.hexmap");
  const Triangles expected = trianglesOfObj(textOf(convert(stripes, "plain.obj")));
  std::istringstream lines(textOf(convert(stripes, "my map.obj", {"--texture"})));
  EXPECT_THAT(lines.str(), HasSubstr("\nmtllib my_map.mtl\n"));
  const Image texture = decodeImage(textOf(folder / "my_map-colours.png"));
  std::vector<Colour> colours;
  std::size_t corners = 0;
  for (std::string word; lines >> word;) {
    if (glm::dvec2 place; word == "vt" && lines >> place.x >> place.y)
      colours.push_back(
          texture.at(static_cast<int>(place.x * texture.width), static_cast<int>((1 - place.y) * texture.height)));
    if (!word.contains('/')) continue;
    EXPECT_NEAR(colours.at(std::stoul(word.substr(word.find('/') + 1)) - 1).g,
                255 * expected.at(corners / 3)[corners % 3].colour.g, 0.1);
    ++corners;
  }
  EXPECT_EQ(corners, 3 * expected.size());
}

TEST_F(ExportedInterop, AssimpFindsThePictureOfATexturedObj) {
  const Path obj = convert(caseFile("obj-colours/stripes.hexmap"), "my map.obj", {"--texture"});
  EXPECT_THAT(run({"assimp", "info", obj}).out, HasSubstr("my_map-colours.png"));
}

TEST_F(Convert, PropsKeepTheirShadeInGltf) {
  const Map map = withCell(blankMap({3, 3}), {1, 1}, {.plants = 3});
  const Props props = buildScenery(map, map.grid.bounds()).props;
  const Glb file(textOf(convert(map, "a.glb", {"--parts", "props"})));
  for (std::size_t i = 0; i < props.size(); ++i) {
    const simdjson::dom::element mesh = file.json()["meshes"].at(std::uint64_t(file.json()["nodes"].at(i)["mesh"]));
    const double factor =
        file.json()["materials"]
            .at(std::uint64_t(mesh["primitives"].at(0)["material"]))["pbrMetallicRoughness"]["baseColorFactor"]
            .at(0);
    EXPECT_NEAR(std::pow(factor, 1 / 2.2), props[i].tint.r / 255.0, 0.01);
  }
}

TEST_F(ExportedInterop, TiledFindsEveryLayer) {
  const Map map = generateWorld({}).value().map;
  ASSERT_EQ(run({"QT_QPA_PLATFORM=offscreen", "HOME=" + folder.path().string(), "tiled", "--embed-tilesets",
                 "--export-map", "json", convert(map, "a.tmx"), folder / "a.json"})
                .status,
            0);
  simdjson::dom::parser parser;
  const simdjson::dom::element tiled = parser.parse(textOf(folder / "a.json"));
  for (std::size_t index = 1; index < kFirstLayers.size(); ++index) {
    const simdjson::dom::element layer = tiled["layers"].at(index);
    ASSERT_EQ(std::string_view(layer["name"]), kLayers[index].name);
    int place = 0;
    for (const simdjson::dom::element number : layer["data"]) {
      const std::uint64_t tile = number;
      const std::int64_t value =
          tile == 0 ? 0 : std::int64_t(tiled["tilesets"].at(0)["tiles"].at(tile - 1)["properties"].at(0)["value"]);
      ASSERT_EQ(value, kLayers[index].get(map.grid.at({place % 80, place / 80})));
      ++place;
    }
  }
}

TEST_F(Convert, TheAutomaticHexIsOneThatFoundryTakes) {
  convert(blankMap({500, 2}), "a.png");
  EXPECT_THAT(last.out, HasSubstr("Grid size: 20 pixels"));
  convert(blankMap({5, 2}), "a.png", {"--hex-pixels", "19"});
  EXPECT_THAT(last.out, HasSubstr("Foundry needs at least 20"));
}

TEST_F(Convert, AMegaMekBoardEndsAtEndAndKeepsItsDescription) {
  const auto import = [&](const std::string& lines) {
    return mapFromFile(convert(writeText(folder / "a.board", "size 1 1\nhex 0101 0 \"\" \"\"\n" + lines), "a.hexmap"));
  };
  EXPECT_EQ(import("end\nsize 2 2\ntag \"late\"\n"), import(""));
  for (const auto& [line, text] :
       {std::pair{"description\u00a0\"A ford\"", "A ford"},
        {"\u00a0description \"A ford\" # \"old\"", "A ford"},
        {R"(description "<font color="#ff0000">Lava</font>")", R"(<font color="#ff0000">Lava</font>)"},
        {"description #ff0000 is lava # note", "#ff0000 is lava"},
        {"\x1b[1mdescription\x1b[0m \"A ford\"", "A ford"}}) {
    EXPECT_EQ(import(line).data->properties, (Properties{{"description", jsonString(text)}})) << line;
  }
  import("descripton \"A ford\"\n");
  EXPECT_THAT(last.err, HasSubstr("unknown kind, skipped: 1"));
}

TEST_F(Convert, AnInterruptLeavesNoFileBehind) {
  writeText(folder / "in.hexmap", bytesOf(rollingMap(700, 700)));
  Process converting({"--default-signal=INT", HEXMAP_PROGRAM, "convert", folder / "in.hexmap", folder / "out.obj"});
  ASSERT_TRUE(eventually([&] { return namesIn(folder.path()).size() > 1; }));
  converting.signal(SIGINT);
  EXPECT_EQ(converting.wait().status, 128 + SIGINT);
  EXPECT_THAT(namesIn(folder.path()), testing::ElementsAre("in.hexmap"));
}

TEST_F(Convert, LimitsOnFilesAndMemoryAreReportedInWords) {
  const Outcome tooLong =
      run({"prlimit", "--fsize=1000", HEXMAP_PROGRAM, "new", folder / "a.hexmap", "--size", "90x90"});
  EXPECT_EQ(tooLong.status, 1);
  EXPECT_THAT(tooLong.err, HasSubstr("a.hexmap: cannot be written: File too large"));
  const Outcome tooMuch =
      run({"prlimit", "--data=60000000", HEXMAP_PROGRAM, "generate", folder / "a.hexmap", "--size", "4096x4096"});
  EXPECT_EQ(tooMuch.status, 1);
  EXPECT_THAT(tooMuch.err, HasSubstr("not enough memory"));
  EXPECT_THAT(namesIn(folder.path()), testing::IsEmpty());
}

TEST_F(ExportedInterop, TheManualsCodeForThreeJsRunsWithAndWithoutMarkers) {
  const std::string manual = textOf(Path(HEXMAP_SOURCE) / "docs/import-export.md");
  const std::size_t start = manual.find("```js\n") + 6;
  const Path code = writeText(folder / "code.js", manual.substr(start, manual.find("```", start) - start));
  Map map = blankMap({2, 2});
  for (const Markers& markers : {Markers{}, Markers{{{1, 1}, "Old keep", {{{"team", "7"}}}}}}) {
    map.markers = markers;
    const Outcome outcome = run({"node", Path(HEXMAP_SOURCE) / "tests/cli/run_with_three.mjs", HEXMAP_NODE_MODULES,
                                 code, convert(map, "a.glb")});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.out.contains("Old keep") && outcome.out.contains("team: 7"), !markers.empty());
  }
}

TEST_F(Convert, TheManualSaysHowMuchLowerARiversBedIs) {
  const Map map = withCell(blankMap({3, 3}), {1, 1}, {.river = 2});
  const Triangles ground = trianglesOfObj(textOf(convert(map, "a.obj", {"--parts", "terrain"})));
  double depth = 0;
  for (const auto& triangle : ground) {
    for (const auto& corner : triangle) depth = std::max(depth, -corner.position.y / map.style.elevationStep);
  }
  EXPECT_THAT(textOf(Path(HEXMAP_SOURCE) / "docs/file-format.md"),
              HasSubstr(fmt::format("{:.2g} of a level lower", depth)));
}

}  // namespace
}  // namespace hexmap::test
