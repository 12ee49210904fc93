#include "generate/world.h"

#include <cmath>
#include <numeric>
#include <regex>
#include <set>
#include <tuple>

#include <gmock/gmock.h>
#include <zlib.h>

#include "base/executor.h"
#include "format/hexmap_format.h"
#include "generate/land/climate.h"
#include "generate/land/waters.h"
#include "generate/worlds.h"
#include "map/cell_set.h"
#include "map/landscape.h"
#include "map/layers.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

TEST(Generator, TheSameSeedGivesTheSameBytesOnAnyNumberOfThreads) {
  const auto onThreads = [](int count, std::uint32_t seed) {
    const Executor executor(count);
    return bytesOf(
        worldOf({.shape = {190, 140}, .seed = seed, .continents = 3, .regions = 20, .sites = 30, .players = 5}));
  };
  EXPECT_TRUE(onThreads(1, 5) == onThreads(7, 5));
  EXPECT_FALSE(onThreads(1, 5) == onThreads(1, 6));
}

TEST(Generator, AnyRecipeGivesAnOrdinaryMapWhoseRiversRunDownhillToWater) {
  forRandomCases(150, [](Random& random) {
    const int longest = std::array{3, 20, 90}[between(random, 0, 2)];
    const GridShape shape{between(random, 1, longest), between(random, 1, longest), kLayouts[between(random, 0, 3)]};
    WorldRecipe recipe = recipeOf(shape, randomOptions(worldOptions(), random));
    recipe.outline = static_cast<MapOutline>(between(random, 0, 2));
    recipe.shape.wrap = recipe.outline == MapOutline::kRectangle && between(random, 0, 1) == 0;
    recipe.shape.wrap = recipe.shape.wrap && checkRecipe(recipe);
    recipe.theme = builtinTheme(between(random, 0, 3)).name;
    const Map map = worldOf(recipe);
    CLAIM(firstFault(checkMap(map)).empty());
    CLAIM(readHexmap(bytesOf(map)).value() == map);
    forEachIn(map.grid.bounds(), [&](Offset cell) {
      CLAIM(problemAt(map.grid, cell).empty());
      if (map.grid.at(cell).river == 0) return;
      int steps = 0;
      do {
        cell = map.grid.shape().wrapped(neighbour(map.grid.layout(), cell, map.grid.at(cell).river - 1));
        CLAIM(map.grid.contains(cell) && ++steps < map.grid.bounds().area());
      } while (map.grid.at(cell).river != 0);
      CLAIM(map.grid.at(cell).water > 0);
    });
  });
}

TEST(Generator, TheDefaultWorldHasEveryLayerLakesAndConfluences) {
  const Map map = generateWorld({}).value().map;
  for (const CellLayer& layer : kFirstLayers) EXPECT_NE(layer.get(map.grid.extent().layers()), 0) << layer.name;
  EXPECT_GT(countCells(map, [](const HexCell& cell) { return cell.water > 0 && surfaceLevel(cell) > 0; }), 0);
  EXPECT_FALSE(cellsWhere(map.grid.bounds(), [&](Offset cell) {
                 return map.grid.at(cell).water == 0 && std::popcount(riverEdges(map.grid, cell)) > 2;
               }).empty());
}

TEST(Generator, TheDialsDoWhatTheySay) {
  const auto count = [](const WorldRecipe& recipe, const std::function<bool(const HexCell&)>& test) {
    return countCells(worldOf(recipe), test);
  };
  const auto ground = [](const WorldRecipe& recipe, std::string_view kind, std::optional<CellRect> rect = {}) {
    const Map map = worldOf(recipe);
    return countCells(map, ofKind(map, kind), rect);
  };
  const auto high = [](const HexCell& cell) { return cell.level() > 3; };
  EXPECT_GT(count({.roughness = 1}, high), count({.roughness = 0}, high));
  EXPECT_GT(count({.erosion = 0}, high), count({.erosion = 1}, high));
  EXPECT_GT(ground({.moisture = 0}, "desert"), 10 * ground({.moisture = 1}, "desert"));
  EXPECT_GT(ground({.moisture = 0.8}, "marsh"), 10);
  EXPECT_GT(ground(recipeWith({80, 60}, {{"preset", "dry"}}), "desert"), 4800 / 3);
  const CellRect north{{}, {80, 8}};
  EXPECT_GT(ground({.northLatitude = 90, .southLatitude = 40}, "ice", north), 200);
  EXPECT_EQ(ground({.northLatitude = 0, .southLatitude = 40}, "ice", north), 0);
  const auto lake = [](const HexCell& cell) { return cell.water > 0 && surfaceLevel(cell) > 0; };
  EXPECT_EQ(count({.lakes = 0}, lake), 0);
  EXPECT_GT(count({.lakes = 1}, lake), 2 * count({}, lake));
  EXPECT_EQ(count({.rivers = 0, .forests = 0, .towns = 0},
                  [](const HexCell& cell) { return cell.river + cell.roads + cell.buildings + cell.plants > 0; }),
            0);
}

TEST(Generator, ItIsDrierBehindAMountainRange) {
  for (const WindDirection wind : {WindDirection::kWest, WindDirection::kEast}) {
    const WorldDraft draft({.shape = {61, 40}, .wind = wind});
    const Climate climate(draft, [&](int index) {
      return static_cast<float>(std::max(0, 6 - std::abs(draft.board.cellOf(index).col - 30))) / 6;
    });
    const float west = climate.rainAt({22, 20});
    const float east = climate.rainAt({38, 20});
    EXPECT_LT(wind == WindDirection::kWest ? east / west : west / east, 0.7);
  }
}

TEST(Generator, OnlyALargeRiverForksInAMarshAtItsMouth) {
  for (const bool large : {false, true}) {
    // A level plain, with the sea from column 9 on and a river along row 4.
    WorldDraft draft({.shape = {12, 9}});
    const GeneratorCellGrid& board = draft.board;
    forEachIn(CellRect{{9, 0}, {12, 9}},
              [&](Offset at) { draft.cells[board.indexOf(at)] = {.elevation = -1, .water = 1}; });
    Drainage drainage{PerCellArray<std::uint8_t>(board.size()), PerCellArray<float>(board.size())};
    forEachIn(CellRect{{0, 4}, {9, 5}}, [&](Offset at) {
      drainage.outflow[board.indexOf(at)] = 2;
      drainage.flow[board.indexOf(at)] = large ? 1000.0F : 20.0F;
    });
    addRivers(draft, drainage);
    draft.commit();
    const Map& map = draft.map;
    const CellRect shore{{8, 0}, {9, 9}};
    const CellRect land{{}, {9, 9}};
    EXPECT_EQ(countCells(map, [](const HexCell& cell) { return cell.river != 0; }, shore), large ? 2 : 1);
    EXPECT_EQ(countCells(map, [](const HexCell& cell) { return cell.water > 0; }, land), large ? 2 : 0) << "the lagoon";
    EXPECT_EQ(ofKind(map, "marsh")(map.grid.at({8, 4})), large);
    EXPECT_FALSE(ofKind(map, "marsh")(map.grid.at({2, 4})));
    EXPECT_EQ(firstFault(checkMap(map)), "");
  }
}

TEST(Generator, WithASymmetryTheLandAndThePlayersSharesAreEqual) {
  using enum SymmetryKind;
  int seed = 0;
  for (const auto& [kind, players] : {std::pair{kEastWest, 2},
                                      {kNorthSouth, 2},
                                      {kBothMirrors, 4},
                                      {kTwoFold, 2},
                                      {kThreeFold, 3},
                                      {kSixFold, 6},
                                      {kSixFold, 2}}) {
    for (const Layout layout : kLayouts) {
      WorldRecipe recipe = recipeWith(
          {41, 41, layout}, {{"preset", ++seed % 3 == 0 ? "continent" : "skirmish"}, {"seed", std::to_string(seed)}});
      std::tie(recipe.symmetry, recipe.players) = std::pair(kind, players);
      SCOPED_TRACE(flagsOf(recipe));
      const Map map = worldOf(recipe);
      const MapCheckReport findings = checkMap(map);
      EXPECT_EQ(fairnessOf(findings), std::pair(1.0, 1.0));
      EXPECT_EQ(std::ssize(findings.shares), players);
      EXPECT_EQ(firstFault(findings), "");
      const Symmetry symmetry(kind, layout, map.grid.bounds().middle());
      forEachIn(existing(map.grid, CellSet(map.grid.bounds())), [&](Offset at) {
        for (const HexTransform transform : symmetry.transforms())
          ASSERT_EQ(map.grid.at(symmetry.image(map.grid.shape(), at, transform)),
                    turnedCell(map.grid.at(at), transform));
      });
    }
  }
  EXPECT_THAT(generateWorld({.players = 3, .symmetry = kTwoFold}).value().shortfalls,
              testing::Contains(testing::HasSubstr("cannot make 3 players equal")));
}

TEST(Generator, AWorldThatWrapsHasNoSeam) {
  // The steps in height, and the changes of terrain, from each column to the next.
  std::vector<glm::dvec2> steps(64);
  for (std::uint32_t seed = 1; seed <= 30; ++seed) {
    const Map map = worldOf({.shape = {64, 40, {}, true}, .seed = seed, .land = 0.6, .continents = 2});
    forEachIn(map.grid.bounds(), [&](Offset at) {
      const HexCell& here = map.grid.at(at);
      const HexCell& next = map.grid.at({(at.col + 1) % 64, at.row});
      steps[at.col] += glm::dvec2(std::abs(here.level() - next.level()), here.terrain != next.terrain);
    });
  }
  const glm::dvec2 usual = std::accumulate(steps.begin(), steps.end(), glm::dvec2(0)) / 64.0;
  EXPECT_NEAR(steps.back().x / usual.x, 1, 0.3);
  EXPECT_NEAR(steps.back().y / usual.y, 1, 0.3);
}

TEST(Generator, PlacesAndRegionsHaveNamesOfTheirOwnAndRegionsCoverTheLand) {
  const Map map = worldOf({.shape = {140, 100}, .regions = 24, .sites = 40});
  std::set<std::string> names;
  std::set<std::string> sizes;
  std::set<std::string> settings;
  for (const Marker& marker : *map.markers) {
    EXPECT_TRUE(names.insert(marker.name).second) << marker.name;
    EXPECT_FALSE(std::regex_search(marker.name, std::regex("[b-df-hj-np-tv-xz]{5}|^$"))) << marker.name;
    if (const std::string* size = propertyJson(marker.data.properties, "size")) {
      sizes.insert(*size);
      settings.insert(*propertyJson(marker.data.properties, "setting"));
    }
  }
  EXPECT_EQ(sizes.size(), 3);
  EXPECT_THAT(settings, testing::IsSupersetOf({"\"mouth\"", "\"ford\"", "\"harbour\"", "\"pass\""}));
  const Field& field = map.fields->at(0);
  ASSERT_EQ(field.regions->size(), 24);
  for (const Region& region : *field.regions) EXPECT_TRUE(names.insert(region.name).second) << region.name;

  // Of all dry cells and of those with a river: how many there are, and how many lie on a border.
  glm::dvec2 all(0);
  glm::dvec2 rivers(0);
  forEachIn(map.grid.bounds(), [&](Offset at) {
    if (!isDry(map.grid.at(at))) return;
    ASSERT_NE(field.cells.at(at), 0);
    bool border = false;
    map.grid.topology().forEachNeighbour(at, [&](int, Offset next) {
      border = border || (isDry(map.grid.at(next)) && field.cells.at(next) != field.cells.at(at));
    });
    (map.grid.at(at).river != 0 ? rivers : all) += glm::dvec2(1, border);
  });
  EXPECT_GT(rivers.y / rivers.x, 1.5 * all.y / all.x);
}

TEST(Generator, ItPaintsWithTheThemesOwnTerrains) {
  for (int index = 1; index < 4; ++index) {
    const Theme& theme = builtinTheme(index);
    const Map map = worldOf({.towns = 0, .theme = theme.name});
    EXPECT_TRUE(withoutUids(*map.palette) == theme.palette) << theme.name << " got " << map.palette->back().name;
  }
}

TEST(Generator, BadParametersAreRefusedWithTheirRange) {
  EXPECT_EQ(generateWorld({.land = 1.5}).error(), "land must be from 0.05 to 0.95, not 1.5");
  EXPECT_FALSE(generateWorld({.erosion = NAN}));
  EXPECT_THAT(generateWorld({{5000, 5}}).error(), testing::HasSubstr("4096"));
}

TEST(Generator, ARecipeKeepsItsBytesFromReleaseToRelease) {
  const auto checksumOf = [](const WorldRecipe& recipe) {
    const std::string bytes = asOldFile(bytesOf(worldOf(recipe)), recipe.players > 0 ? 2 : 1);
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  };
  // A change to any of these needs a line in the changelog: users keep seeds in place of maps.
  EXPECT_EQ(checksumOf({}), 0xc9f130ec);
  EXPECT_EQ(checksumOf({.shape = {150, 90, kLayouts[2]},
                        .seed = 4,
                        .preset = WorldPreset::kIslands,
                        .wind = WindDirection::kEast,
                        .land = 0.32,
                        .northLatitude = 70}),
            0x9d6e3997);
  EXPECT_EQ(checksumOf({.shape = {150, 90, kLayouts[2]},
                        .seed = 4,
                        .preset = WorldPreset::kHighlands,
                        .wind = WindDirection::kEast,
                        .land = 0.88,
                        .northLatitude = 70,
                        .regions = 12,
                        .sites = 9,
                        .players = 4}),
            0xcb465411);
  EXPECT_EQ(recipeOf({80, 60}, worldOptions()), WorldRecipe{});
}

}  // namespace
}  // namespace hexmap::test
