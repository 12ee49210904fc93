#include "generate/world.h"

#include <cmath>

#include <gmock/gmock.h>
#include <zlib.h>

#include "base/executor.h"
#include "format/hexmap_format.h"
#include "generate/stages.h"
#include "map/cell_set.h"
#include "map/landscape.h"
#include "map/layers.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

int countCells(const Map& map, CellRect rect, const std::function<bool(const HexCell&)>& test) {
  return cellsWhere(rect, [&](Offset cell) { return test(map.grid.at(cell)); }).size();
}

TEST(Generator, TheSameSeedGivesTheSameBytesOnAnyNumberOfThreads) {
  const auto onThreads = [](int count, std::uint32_t seed) {
    const Executor executor(count);
    return bytesOf(generateWorld({{150, 120}, seed}).value());
  };
  EXPECT_TRUE(onThreads(1, 5) == onThreads(7, 5));
  EXPECT_FALSE(onThreads(1, 5) == onThreads(1, 6));
}

TEST(Generator, AnyRecipeGivesAnOrdinaryMapWhoseRiversRunDownhillToWater) {
  forRandomCases(60, [](Random& random) {
    const int longest = std::array{3, 20, 90}[between(random, 0, 2)];
    const GridShape shape{between(random, 1, longest), between(random, 1, longest), kLayouts[between(random, 0, 3)]};
    const Map map = generateWorld(recipeOf(shape, randomOptions(worldOptions(), random))).value();
    RC_ASSERT(readHexmap(bytesOf(map)).value() == map);
    forEachIn(map.grid.bounds(), [&](Offset cell) {
      RC_ASSERT(problemAt(map.grid, cell).empty());
      if (map.grid.at(cell).river == 0) return;
      int steps = 0;
      do {
        cell = neighbour(map.grid.layout(), cell, map.grid.at(cell).river - 1);
        RC_ASSERT(map.grid.contains(cell) && ++steps < map.grid.bounds().area());
      } while (map.grid.at(cell).river != 0);
      RC_ASSERT(map.grid.at(cell).water > 0);
    });
  });
}

TEST(Generator, TheDefaultWorldHasEveryLayerLakesAndConfluences) {
  const Map map = generateWorld({}).value();
  for (const Layer& layer : kFirstLayers) EXPECT_NE(layer.get(map.grid.extent().layers()), 0) << layer.name;
  EXPECT_GT(
      countCells(map, map.grid.bounds(), [](const HexCell& cell) { return cell.water > 0 && surfaceLevel(cell) > 0; }),
      0);
  EXPECT_FALSE(cellsWhere(map.grid.bounds(), [&](Offset cell) {
                 return map.grid.at(cell).water == 0 && std::popcount(riverEdges(map.grid, cell)) > 2;
               }).empty());
}

TEST(Generator, TheDialsDoWhatTheySay) {
  const CellRect all{{}, {80, 60}};
  const auto count = [&](const WorldRecipe& recipe, CellRect rect, const std::function<bool(const HexCell&)>& test) {
    return countCells(generateWorld(recipe).value(), rect, test);
  };
  const auto dry = [](const HexCell& cell) { return cell.water == 0; };
  EXPECT_NEAR(count({.land = 0.2}, all, dry), 0.2 * 4800, 200);
  EXPECT_NEAR(count({.land = 0.8}, all, dry), 0.8 * 4800, 400);
  const auto high = [](const HexCell& cell) { return cell.level() > 3; };
  EXPECT_GT(count({.roughness = 1}, all, high), count({.roughness = 0}, all, high));
  EXPECT_GT(count({.erosion = 0}, all, high), count({.erosion = 1}, all, high));
  const auto desert = [](const HexCell& cell) { return cell.terrain == kDesert; };
  EXPECT_GT(count({.moisture = 0}, all, desert), 10 * count({.moisture = 1}, all, desert));
  const auto snow = [](const HexCell& cell) { return cell.terrain == kSnow; };
  EXPECT_GT(count({.northLatitude = 90, .southLatitude = 40}, {{}, {80, 20}}, snow),
            10 * count({.northLatitude = 0, .southLatitude = 40}, {{}, {80, 20}}, snow));
  EXPECT_EQ(count({.rivers = 0, .towns = 0}, all,
                  [](const HexCell& cell) { return cell.river + cell.roads + cell.buildings > 0; }),
            0);
}

TEST(Generator, ItIsDrierBehindAMountainRange) {
  for (const Wind wind : {Wind::kWest, Wind::kEast}) {
    const Plan plan({.shape = {61, 40}, .wind = wind});
    PerCell<float> heights(61 * 40);
    forEachIn(plan.shape.bounds(), [&](Offset cell) {
      heights[plan.indexOf(cell)] = std::max(0, 6 - std::abs(cell.col - 30)) * plan.peak / 6;
    });
    const Climate climate(plan, heights);
    const float west = climate.rainAt({22, 20});
    const float east = climate.rainAt({38, 20});
    EXPECT_LT(wind == Wind::kWest ? east / west : west / east, 0.7);
  }
}

TEST(Generator, BadParametersAreRefusedWithTheirRange) {
  EXPECT_EQ(generateWorld({.land = 1.5}).error(), "land must be from 0.05 to 0.95, not 1.5");
  EXPECT_FALSE(generateWorld({.erosion = NAN}));
  EXPECT_THAT(generateWorld({{5000, 5}}).error(), testing::HasSubstr("4096"));
}

TEST(Generator, LakesCoverNoMoreThanTheRainCanFill) {
  for (const auto& [moisture, most] : {std::pair{0.0, 0.06}, {0.5, 0.14}, {1.0, 0.22}}) {
    const Map map = generateWorld({.shape = {60, 40},
                                   .seed = 2,
                                   .preset = Preset::kHighlands,
                                   .land = 0.95,
                                   .moisture = moisture,
                                   .rivers = 0})
                        .value();
    EXPECT_LT(countCells(map, map.grid.bounds(), [](const HexCell& cell) { return cell.water > 0; }), most * 2400)
        << moisture;
  }
}

TEST(Generator, ARecipeKeepsItsBytesFromReleaseToRelease) {
  const auto checksumOf = [](const WorldRecipe& recipe) {
    Map map = generateWorld(recipe).value();
    // The sums are of 0.1.0's files, whose style had the recipe's seed. Players would get that.
    EXPECT_EQ(std::exchange(map.style.seed, recipe.seed), 0);
    const std::string bytes = bytesOf(map);
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  };
  // A change to any of these needs a line in the changelog: users keep seeds in place of maps.
  EXPECT_EQ(checksumOf({}), 0x17e1ed84);
  EXPECT_EQ(checksumOf({.shape = {150, 90, kLayouts[2]},
                        .seed = 4,
                        .preset = Preset::kIslands,
                        .wind = Wind::kEast,
                        .land = 0.32,
                        .northLatitude = 70}),
            0xbfd12991);
  EXPECT_EQ(checksumOf({.shape = {150, 90, kLayouts[2]},
                        .seed = 4,
                        .preset = Preset::kHighlands,
                        .wind = Wind::kEast,
                        .land = 0.88,
                        .northLatitude = 70}),
            0xd943173b);
  EXPECT_EQ(recipeOf({80, 60}, worldOptions()), WorldRecipe{});
}

}  // namespace
}  // namespace hexmap::test
