#include <regex>
#include <sstream>

#include <gmock/gmock.h>

#include "cli/converting.h"
#include "edit/flood_fill.h"
#include "editor/storage/examples.h"
#include "format/json_text.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "map/reframe.h"
#include "support/exported.h"
#include "support/images.h"
#include "support/system.h"

// Programs that we did not write read what the command line exports.

namespace hexmap::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

TEST_F(ExportedInterop, KhronosValidatorFindsNothingInAGlb) {
  for (const Map& map : variedGames()) {
    for (const std::vector<std::string>& options :
         {std::vector<std::string>{}, {"--texture", "--collision"}, {"--parts", "water"}}) {
      EXPECT_EQ(validatorsVerdictOn(convert(map, "a.glb", options)), "0 errors, 0 warnings\n");
    }
  }
}

TEST_F(ExportedInterop, AssimpReadsEveryMeshWithAllItsTriangles) {
  const Map map = withAwkwardNames(mapOf(allExamples().front()));
  const std::size_t ground = trianglesOf(map, ExportMeshKind::kTerrain).size();
  for (const char* name : {"a.glb", "a.obj"}) {
    EXPECT_THAT(run({"assimp", "info", convert(map, name, {"--parts", "terrain"}), "--raw"}).out,
                ContainsRegex(fmt::format("Faces: +{}\n", ground)));
    EXPECT_EQ(run({"assimp", "info", convert(map, name)}).status, 0);
  }
}

TEST_F(Exported, AdmeshHasNothingToRepair) {
  for (const Map& map : variedGames()) {
    const std::string report = run({"admesh", convert(map, "a.stl")}).out;
    int islands = 0;
    const HexGrid grid = withWrap(map, false)->grid;
    for (CellSet rest = existing(grid, CellSet(grid.bounds())); !rest.empty(); ++islands) {
      Offset seed;
      forEachIn(rest, [&](Offset cell) { seed = cell; });
      rest = rest - connectedCells(grid.topology(), {seed}, grid.bounds(), [](Offset) { return true; });
    }
    EXPECT_THAT(report, ContainsRegex(fmt::format("Number of parts +: +{} +Volume +: +[1-9]", islands)));
    for (const char* fault : {"Total disconnected facets", "Degenerate facets", "Edges fixed", "Facets removed",
                              "Facets added", "Facets reversed", "Backwards edges", "Normals fixed"}) {
      EXPECT_THAT(report, ContainsRegex(std::string(fault) + " +: +0"));
    }
  }
}

TEST_F(ExportedInterop, TiledReadsTheSameCellsAndDrawsThemInTheirPlaces) {
  for (const Layout layout : kLayouts) {
    const Map map = withAwkwardNames(withCell(letterMap(layout), {5, 6}, {0, -2}));
    const Path tmx = convert(map, "a & b.tmx");
    const std::vector<std::string> offscreen{"QT_QPA_PLATFORM=offscreen", "HOME=" + folder.path().string()};
    ASSERT_EQ(
        run({offscreen[0], offscreen[1], "tiled", "--embed-tilesets", "--export-map", "json", tmx, folder / "a.json"})
            .status,
        0);
    ASSERT_EQ(
        run({offscreen[0], offscreen[1], "tmxrasterizer", "--show-layer", "terrain", tmx, folder / "a.png"}).status, 0);
    simdjson::dom::parser parser;
    const simdjson::dom::element tiled = parser.parse(textOf(folder / "a.json"));
    const Image picture = decodeImage(textOf(folder / "a.png"));
    const auto property = [&](int layer, Offset cell, std::string_view name) {
      const std::uint64_t tile = tiled["layers"].at(layer)["data"].at((cell.row * 6) + cell.col);
      for (const simdjson::dom::element entry : tiled["tilesets"].at(0)["tiles"].at(tile - 1)["properties"]) {
        if (std::string_view(entry["name"]) == name) return jsonFromTyped(simdjson::minify(entry["value"]));
      }
      return std::string();
    };
    const glm::dvec2 pixelsPerRadius =
        layout.pointy() ? glm::dvec2(56 / kCellWidth, 32) : glm::dvec2(32, 56 / kCellWidth);
    const auto pixelOf = [&](Offset cell) {
      return (cellCentre(layout, cell) + latticeUnit(layout)) * pixelsPerRadius;
    };
    forEachIn(map.grid.bounds(), [&](Offset cell) {
      const PaletteEntry& entry = (*map.palette)[map.grid.at(cell).terrain];
      EXPECT_EQ(property(0, cell, "name"), jsonString(entry.name));
      EXPECT_EQ(property(1, cell, "elevation"), std::to_string(map.grid.at(cell).level()));
      for (const double aside : {-20, 20})
        EXPECT_EQ(picture.at(static_cast<int>(pixelOf(cell).x + aside), static_cast<int>(pixelOf(cell).y)),
                  entry.colour);
    });
    const simdjson::dom::element marker = tiled["layers"].at(2)["objects"].at(0);
    EXPECT_EQ(std::string_view(marker["name"]), kAwkwardName);
    EXPECT_LT(glm::distance(glm::dvec2(double(marker["x"]), double(marker["y"])), pixelOf(map.markers->at(0).cell)),
              0.01);
  }
}

TEST_F(Exported, ASideFileNeedsForceToo) {
  writeText(folder / "a-tiles.png", "precious");
  EXPECT_THAT(runHexmap({"convert", dataPath("flat_odd.hexmap"), folder / "a.tmx"}).err,
              HasSubstr("a-tiles.png: the file exists"));
  EXPECT_THAT(namesIn(folder.path()), testing::ElementsAre("a-tiles.png"));
}

TEST_F(Exported, ARegionKeepsItsNeighbours) {
  const Map part = mapFromFile(convert(letterMap({}), "part.hexmap", {"--region", "1,1,4,3"}));
  EXPECT_EQ(part.grid.shape(), (GridShape{4, 3, kLayouts[1]}));
  EXPECT_EQ(part.grid.at({3, 0}).level(), 3);
}

TEST_F(Exported, ABattleMapReadsTheRightWayRoundInWholeHexesAndSaysWhatToEnter) {
  for (const Layout layout : kLayouts) {
    Map map = letterMap(layout);
    map.palette = Palette{{"red", rgb(0xc00000)}, {"green", rgb(0x00c000)}};
    // Rock, grain and the light of high ground would hide the colour.
    const HexGrid raised = map.grid;
    map.grid = makeGrid(raised.shape(), [&](Offset at) { return HexCell{raised.at(at).terrain}; });
    map.look.plain = true;
    const Image picture = decodeImage(textOf(convert(map, "a.png", {"--hex-pixels", "40"})));
    forEachIn(map.grid.bounds(), [&](Offset cell) {
      for (const glm::vec2 corner : latticeCorners(layout)) {
        const glm::ivec2 pixel((glm::dvec2(latticeCentre(layout, cell) + (corner * 0.92F)) + 1.0) *
                               latticeUnit(layout) * (40 / kCellWidth));
        const Colour seen = picture.at(pixel.x, pixel.y);
        EXPECT_EQ(seen.g > seen.r, map.grid.at(cell).terrain == 1);
        EXPECT_LT(seen.b, 60) << "the hex is not filled out";
      }
    });
    EXPECT_THAT(last.out,
                HasSubstr(fmt::format(
                    "Hexagonal {} in Foundry VTT).\nGrid size: 40 pixels",
                    std::array{"Rows, Even (type 3", "Rows, Odd (type 2", "Columns, Even (type 5",
                               "Columns, Odd (type 4"}[std::ranges::find(kLayouts, layout) - kLayouts.begin()])));
  }
  const std::string plain =
      textOf(convert(withAwkwardNames(letterMap({})), "a.png", {"--hex-inches", "0.5", "--dpi", "254"}));
  EXPECT_THAT(plain, HasSubstr(std::string("pHYs\0\0\x27\x10", 8))) << "10,000 pixels a metre";
  for (const char* option : {"--grid", "--coordinates", "--elevations", "--markers"}) {
    EXPECT_TRUE(textOf(convert(withAwkwardNames(letterMap({})), "a.png",
                               {"--hex-inches", "0.5", "--dpi", "254", option})) != plain)
        << option;
  }
}

TEST_F(Exported, PastTheLargestTextureTheLastHexIsWithinHalfAPixelOfItsPlace) {
  Map map = withCell(blankMap({3, 400}), {1, 398}, {1});
  map.palette = Palette{{"black", rgb(0)}, {"red", rgb(0xff0000)}};
  const Image picture = decodeImage(textOf(convert(map, "a.png", {"--hex-pixels", "100"})));
  ASSERT_GT(picture.height, 32768);
  glm::dvec3 sum(0);
  forEachIn(CellRect{{0, picture.height - 400}, {picture.width, picture.height}}, [&](Offset pixel) {
    const Colour seen = picture.at(pixel.col, pixel.row);
    if (seen.r - seen.g > 128) sum += glm::dvec3(pixel.col + 0.5, pixel.row + 0.5, 1);
  });
  EXPECT_NEAR(sum.x / sum.z, 150, 0.5);
  EXPECT_NEAR(sum.y / sum.z, 57.735 + (398 * 86.60254), 0.5);
}

TEST_F(Exported, TheManualsExamplePlacesCellsWhereTheMeshHasThem) {
  for (const char* name : {"flat_even", "flat_odd", "pointy_even", "all_corners"}) {
    const Triangles mesh = trianglesOfObj(textOf(convert(dataMap(name), "a.obj", {"--parts", "terrain"})));
    std::istringstream lines(
        run({"python3", HEXMAP_SOURCE "/docs/place_cells.py", dataPath(std::string(name) + ".hexmap")}).out);
    int cells = 0;
    std::string colour;
    for (glm::dvec3 place; lines >> place.x >> place.y >> place.z >> colour; ++cells) {
      const Point top = firstHit(mesh, {place + glm::dvec3(0, 100, 0), {0, -1, 0}}).value();
      EXPECT_NEAR(top.position.y, place.y, 1e-6);
      EXPECT_NEAR(top.colour.g * 255, parseColour(colour).value().g, 0.1);
    }
    EXPECT_EQ(cells, dataMap(name).grid.bounds().area());
  }
}

TEST_F(Exported, SavedFilesFitTheSchemaAndABadOneDoesNot) {
  const auto fits = [&](const std::string& text) {
    return run({"/usr/bin/python3", "-m", "jsonschema", "-i", writeText(folder / "a.json", text),
                Path(HEXMAP_SOURCE) / "docs/hexmap.schema.json"})
               .status == 0;
  };
  for (const Map& map : variedGames()) EXPECT_TRUE(fits(bytesOf(map)));
  EXPECT_FALSE(fits(std::regex_replace(bytesOf(blankMap({1, 1})), std::regex("\\[0\\]"), "[256]")));
}

}  // namespace
}  // namespace hexmap::test
