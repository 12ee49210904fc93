#include <cmath>
#include <iterator>
#include <set>

#include <gmock/gmock.h>

#include "cli/converting.h"
#include "mesh/landscape/scenery.h"
#include "support/images.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;
using ExportedRegions = Exported;

std::multiset<std::array<double, 18>> asSet(const Triangles& triangles) {
  std::multiset<std::array<double, 18>> all;
  for (const Triangle& triangle : triangles) all.insert(std::bit_cast<std::array<double, 18>>(triangle));
  return all;
}

/// Four that cover a map of 30 x 24, cut through chunks and at odd lines.
constexpr std::array kQuarters{"0,0,13,7", "13,0,17,7", "0,7,19,17", "19,7,11,17"};

TEST_F(ExportedRegions, AddUpToExactlyTheTrianglesOfTheWhole) {
  for (const Layout layout : {kLayouts[0], kLayouts[3]}) {
    const Map map = generateWorld({.shape = {30, 24, layout}, .land = 0.8, .towns = 1}).value().map;
    const auto ofObj = [](const Path& file) { return trianglesOfObj(textOf(file)); };
    const auto ofGlb = [](const Path& file) {
      Triangles all;
      for (const char* part : {"terrain_", "skirt_", "water_", "roads_"})
        std::ranges::copy(Glb(textOf(file)).triangles(part), std::back_inserter(all));
      return all;
    };
    for (const auto& [name, read] : {std::pair{"a.obj", +ofObj}, {"a.glb", +ofGlb}}) {
      Triangles pieces;
      for (const char* region : kQuarters)
        std::ranges::copy(read(convert(map, name, {"--region", region})), std::back_inserter(pieces));
      EXPECT_TRUE(asSet(pieces) == asSet(read(convert(map, name)))) << name;
    }
  }
}

TEST_F(ExportedRegions, OfASolidAreClosedHaveTheStatedSizeAndFillTheWhole) {
  const auto volumeOf = [](const Triangles& solid) {
    double volume = 0;
    for (const Triangle& t : solid) volume += glm::dot(t[0].position, glm::cross(t[1].position, t[2].position)) / 6;
    return volume;
  };
  for (const Layout layout : kLayouts) {
    const Map map = generateWorld({.shape = {30, 24, layout}, .land = 0.8}).value().map;
    double volume = 0;
    for (const char* region : kQuarters) {
      const Path file = convert(map, "a.stl", {"--region", region});
      const Triangles solid = trianglesOfStl(textOf(file));
      EXPECT_THAT(openEdges(solid), testing::IsEmpty());
      EXPECT_THAT(run({"admesh", file}).out,
                  testing::ContainsRegex("Number of parts +: +1 .*Edges fixed +: +0.*Backwards edges +: +0"));
      volume += volumeOf(solid);
      Box box{glm::dvec3(HUGE_VAL), glm::dvec3(-HUGE_VAL)};
      for (const Triangle& triangle : solid)
        box = {glm::min(box.min, triangle[0].position), glm::max(box.max, triangle[0].position)};
      const glm::dvec3 size = box.max - box.min;
      EXPECT_THAT(last.out, HasSubstr(fmt::format("{:.1f} x {:.1f} x {:.1f} mm", size.x, size.z, size.y)));
    }
    EXPECT_NEAR(volume / volumeOf(trianglesOfStl(textOf(convert(map, "a.stl")))), 1, 1e-6);
  }
}

TEST_F(ExportedRegions, OfASlopeAreEquallyHighAtTheCut) {
  for (const auto& [region, col] : {std::pair{"0,0,4,4", 3}, {"4,0,4,4", 4}}) {
    const Triangles solid =
        trianglesOfStl(textOf(convert(dataPath("cases/region-tiles/slope.hexmap"), "a.stl",
                                      {"--region", region, "--hex-mm", "20", "--level-mm", "3", "--no-lines"})));
    // The highest vertex of the west piece is at the cut, and so is the lowest top of the east one.
    std::set<double> heights;
    for (const Triangle& triangle : solid) heights.insert(triangle[0].position.y);
    EXPECT_NEAR(col == 3 ? *heights.rbegin() : *heights.upper_bound(0), 11, 1e-3) << region;
  }
}

TEST_F(ExportedRegions, KeepTheNamesOfTheirCellsAndShowWhatTheWholeShows) {
  Map map = blankMap({30, 16});
  map.grid = HexGrid(map.grid.shape(), {.plants = 2, .buildings = 1});
  EXPECT_THAT(textOf(convert(map, "a.csv", {"--region", "21,12,4,2"})), HasSubstr("\n24,12,18,12,41.5692194,0,18,"));

  // At 60 pixels a hex, the corner of this region lies within a fiftieth of a pixel of a whole one.
  const Image whole = decodeImage(textOf(convert(map, "a.png", {"--hex-pixels", "60", "--coordinates"})));
  const Image part =
      decodeImage(textOf(convert(map, "a.png", {"--hex-pixels", "60", "--coordinates", "--region", "21,2,6,5"})));
  int unlike = 0;
  const CellRect inner{{60, 60}, {300, 210}};
  forEachIn(inner, [&](Offset pixel) {
    unlike += difference(part.at(pixel.col, pixel.row), whole.at(pixel.col + 1260, pixel.row + 104)) > 40 ? 1 : 0;
  });
  EXPECT_LT(unlike, inner.area() / 50);
}

TEST_F(ExportedRegions, ABattleMapHasItsTreesWhereTheEditorHasThem) {
  Map map = blankMap({6, 5});
  map.grid = HexGrid(map.grid.shape(), {.plants = 1});
  map.palette = Palette{{"red", rgb(0xff0000)}};
  const Image picture = decodeImage(textOf(convert(map, "a.png")));
  const Props trees = buildScenery(map, map.grid.bounds()).props;
  ASSERT_EQ(trees.size(), 60);
  for (const Prop& tree : trees) {
    const glm::ivec2 pixel((glm::dvec2(tree.position.x, tree.position.z) + 1.0) * latticeUnit({}) * (100 / kCellWidth));
    EXPECT_GT(picture.at(pixel.x, pixel.y).g, picture.at(pixel.x, pixel.y).r);
  }
}

TEST_F(ExportedRegions, AsAMapOfItsOwnKeepsItsOriginAndMovesOnlyTheKeysThatClash) {
  const Map part =
      mapFromFile(convert(dataPath("released/0.1.0/own_keys.hexmap"), "a.hexmap", {"--region", "1,1,3,3"}));
  EXPECT_THAT(last.err, HasSubstr("the map's \"theme\""));
  EXPECT_THAT(textOf(folder / "a.hexmap"),
              testing::AllOf(HasSubstr("\"version\": 3"), HasSubstr("\"origin\": [1, 1]")));
  EXPECT_EQ(*part.data, (UserData{{{"theme", "\"night\""}, {"fields", R"(["north", "south"])"}}}));
  EXPECT_EQ(part.markers->at(0).data, (UserData{{{"icon", "12"}}}));
  EXPECT_EQ(run({"/usr/bin/python3", "-m", "jsonschema", "-i", folder / "a.hexmap",
                 Path(HEXMAP_SOURCE) / "docs/hexmap.schema.json"})
                .status,
            0);

  const Map world = mapFromFile(convert(dataPath("released/0.1.0/world.hexmap"), "a.hexmap", {"--region", "1,1,3,3"}));
  EXPECT_EQ(world.palette->at(1).data.unknownKeys.at(0).key, "footsteps");
}

}  // namespace
}  // namespace hexmap::test
