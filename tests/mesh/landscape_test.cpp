#include "map/landscape.h"

#include <cmath>
#include <iterator>
#include <set>

#include <gmock/gmock.h>

#include "generate/world.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "mesh/landscape/scenery.h"
#include "mesh/landscape/water.h"
#include "mesh/lod/tile.h"
#include "support/property.h"
#include "support/sheet.h"

namespace hexmap::test {
namespace {

std::optional<double> heightOver(const Triangles& triangles, glm::dvec2 place) {
  const std::optional<Point> hit = firstHit(triangles, {{place.x, 1000, place.y}, {0, -1, 0}});
  return hit ? std::optional(hit->position.y) : std::nullopt;
}

/// Cell 2,2 has an inflow over each of `edges`.
Map withInflows(Map map, unsigned edges) {
  for (int direction = 0; direction < kDirections; ++direction) {
    const Offset next = neighbour(map.grid.layout(), {2, 2}, direction);
    HexCell cell = map.grid.at(next);
    cell.river = hasEdge(edges, direction) ? 1 + opposite(direction) : 0;
    map = withCell(map, next, cell);
  }
  return map;
}

std::vector<glm::dvec2> placesOf(const Map& map, std::initializer_list<ThemeModelRole> slots) {
  std::set<ModelId> models;
  for (const Material& material : themeOf(map).materials) {
    for (const ThemeModelRole slot : slots) models.insert(material[slot].begin(), material[slot].end());
  }
  std::vector<glm::dvec2> places;
  for (const Prop& prop : buildScenery(map, map.grid.bounds()).props) {
    if (models.contains(prop.model)) places.push_back(planOf(glm::dvec3(prop.position) * meshScale(map)));
  }
  return places;
}

TEST(Landscape, AnyValuesInEveryLayerLeaveOneUnfoldedSheetInsideItsBox) {
  forRandomCases(40, [](Random& random) {
    const Map map = randomMap(random, 22);
    Triangles solid = trianglesOf(map, ExportMeshKind::kTerrain);
    CLAIM(sheetFaults(solid).empty());
    std::ranges::copy(trianglesOf(map, ExportMeshKind::kSkirt), std::back_inserter(solid));
    const double base = baseLevel(map) * map.style.levelHeight();
    for (const auto& [from, to] : openEdges(solid)) CLAIM(from.y == base && to.y == base);

    const Box box = boundsOf(map, map.grid.bounds());
    int outside = 0;
    for (const ExportMeshKind part : allParts()) {
      for (const Triangle& triangle : trianglesOf(map, part)) {
        for (const Point& point : triangle)
          outside += point.position == glm::clamp(point.position, box.min, box.max) ? 0 : 1;
      }
    }
    CLAIM(outside == 0);
  });
}

TEST(Landscape, AllSixtyFourSetsOfRiverEdgesGiveASheetWithWaterInEveryChannel) {
  Random random(6);
  for (unsigned edges = 0; edges < 64; ++edges) {
    for (const Layout layout : {kLayouts[0], kLayouts[3]}) {
      Map rough = blankMap({5, 5, layout});
      rough.style = {.solidFactor = 0.9, .terracesPerSlope = 4, .irregularity = 1, .seed = edges};
      forEachIn(rough.grid.bounds(), [&](Offset at) {
        rough = withCell(rough, at, {.elevation = static_cast<std::int8_t>(between(random, 0, 3))});
      });
      EXPECT_EQ(sheetFaults(trianglesOf(withInflows(rough, edges), ExportMeshKind::kTerrain)), "") << edges;

      const Map level = withInflows(blankMap({5, 5, layout}), edges);
      ASSERT_EQ(riverEdges(level.grid, {2, 2}), edges);
      const Triangles ground = trianglesOf(level, ExportMeshKind::kTerrain);
      const Triangles water = trianglesOf(level, ExportMeshKind::kWater);
      for (int direction = 0; direction < kDirections; ++direction) {
        for (const double share : {0.25, 0.5}) {
          const glm::dvec2 place =
              glm::mix(cellCentre(layout, {2, 2}), cellCentre(layout, neighbour(layout, {2, 2}, direction)), share);
          const bool wet = heightOver(water, place) > heightOver(ground, place);
          EXPECT_EQ(wet, hasEdge(edges, direction)) << edges << ' ' << direction;
        }
      }
    }
  }
}

TEST(Landscape, TheFullestChunkFitsSixteenBitIndices) {
  Map map = blankMap({48, 48});
  map.style.terracesPerSlope = GeometryStyle::kMaxTerraces;
  map.grid = makeGrid(map.grid.shape(), [](Offset at) {
    const Axial axial = toAxial({}, at);
    return HexCell{.elevation = static_cast<std::int8_t>((axial.q + axial.r + 100) % 2),
                   .water = static_cast<std::uint8_t>(at.col % 5 == 0 ? 1 : 0),
                   .roads = 63,
                   .river = 2};
  });
  const LodTileMesh tile = buildTile(map, {0, {1, 1}});
  for (const Mesh* mesh : {&tile.mesh, &tile.scenery.water, &tile.scenery.roads})
    EXPECT_LT(mesh->vertices.size(), 65535);
}

TEST(Landscape, ALakeLiesAtItsLevelAndMeetsTheLandWithoutAGap) {
  forRandomCases(10, [](Random& random) {
    Map map = randomTerrain(random, 20);
    map.style.irregularity = 1;
    map.grid = changeCells(map.grid, CellSet(map.grid.bounds()), [](Offset, HexCell& cell) { setSurface(cell, 1); });
    const Triangles ground = trianglesOf(map, ExportMeshKind::kTerrain);
    const Triangles water = trianglesOf(map, ExportMeshKind::kWater);
    const double surface = (1 - kWaterDrop) * map.style.levelHeight();
    for (int i = 0; i < 150; ++i) {
      const glm::dvec2 place = cellCentre(map.grid.layout(), cellIn(random, map.grid.bounds())) +
                               glm::dvec2(within(random, -1, 1), within(random, -1, 1));
      if (heightOver(ground, place).value_or(HUGE_VAL) < surface)
        CLAIM(std::abs(heightOver(water, place).value_or(HUGE_VAL) - surface) < 1e-5);
    }
  });
}

TEST(Landscape, RoadsLieOnTheGroundAndOnTheBankBesideARiver) {
  Map map = blankMap({6, 3});
  for (int col = 0; col < 6; ++col)
    map = withCell(map, {col, 1},
                   {.elevation = static_cast<std::int8_t>(-col / 2),
                    .roads = 0b010010,
                    .river = static_cast<std::uint8_t>(col >= 2 ? 2 : 0)});
  const Triangles ground = trianglesOf(map, ExportMeshKind::kTerrain);
  const Triangles water = trianglesOf(map, ExportMeshKind::kWater);
  const Triangles roads = trianglesOf(map, ExportMeshKind::kRoads);
  ASSERT_GT(roads.size(), 40);
  for (const Triangle& triangle : roads) {
    const glm::dvec3 middle = (triangle[0].position + triangle[1].position + triangle[2].position) / 3.0;
    EXPECT_NEAR(middle.y, heightOver(ground, planOf(middle)).value(), 0.02);
    EXPECT_LT(heightOver(water, planOf(middle)), middle.y - 0.05);
  }
  EXPECT_THAT(placesOf(map, {ThemeModelRole::kBridge}), testing::IsEmpty());
}

TEST(Landscape, ARoadAcrossARiverGetsABridge) {
  const Map map = withInflows(withCell(blankMap({5, 5}), {2, 2}, {.roads = 0b001001, .river = 2}), edgeBit(4));
  const std::vector<glm::dvec2> bridges = placesOf(map, {ThemeModelRole::kBridge});
  ASSERT_EQ(bridges.size(), 1);
  EXPECT_LT(glm::distance(bridges[0], cellCentre({}, {2, 2})), 0.01);
}

TEST(Landscape, TreesHousesFieldsAndPeaksNeverStandInWaterOrOnARoad) {
  int checked = 0;
  forRandomCases(25, [&](Random& random) {
    Map map = randomMap(random, 9);
    // A landmark stands over its roads, and these leave room for nothing.
    map.grid = changeCells(map.grid, CellSet(map.grid.bounds()),
                           [](Offset, HexCell& cell) { cell.landmark = cell.bridge = cell.structure = 0; });
    const Triangles ground = trianglesOf(map, ExportMeshKind::kTerrain);
    const Triangles water = trianglesOf(map, ExportMeshKind::kWater);
    const Triangles roads = trianglesOf(map, ExportMeshKind::kRoads);
    for (const glm::dvec2 place :
         placesOf(map, {ThemeModelRole::kPlants, ThemeModelRole::kBuildings, ThemeModelRole::kHalls,
                        ThemeModelRole::kFarms, ThemeModelRole::kPeaks})) {
      // One that stands at the very edge of its top may be judged by what lies beyond.
      if (!heightOver(ground, place)) continue;
      CLAIM(!heightOver(roads, place).has_value());
      CLAIM(heightOver(water, place).value_or(-HUGE_VAL) < heightOver(ground, place).value() + 1e-3);
      ++checked;
    }
  });
  EXPECT_GT(checked, 200);
}

TEST(Landscape, WallsRingTheirCellsWithGatesAndStopAtCliffsAndWater) {
  Map map = withCell(blankMap({5, 5}), {2, 2}, {.roads = 1, .walls = 1});
  EXPECT_EQ(placesOf(map, {ThemeModelRole::kWall}).size(), 5);
  EXPECT_EQ(placesOf(map, {ThemeModelRole::kGate}).size(), 1);
  EXPECT_EQ(placesOf(map, {ThemeModelRole::kPost, ThemeModelRole::kTower}).size(), 6);
  map = withCell(withCell(withCell(map, {3, 2}, {.elevation = 2}), {1, 2}, {.elevation = -1, .water = 1}),
                 neighbour({}, {2, 2}, 2), {.river = 6});
  // Two whole ones, and an end on either bank.
  EXPECT_EQ(placesOf(map, {ThemeModelRole::kWall}).size(), 4);
}

TEST(Landscape, ASourceOnTheRimEntersFromOffTheMap) {
  const Map map = withCell(withCell(blankMap({5, 5}), {0, 2}, {.river = 2}), {3, 2}, {.river = 2});
  EXPECT_EQ(riverEdges(map.grid, {0, 2}), edgeBit(1) | edgeBit(4));
  EXPECT_EQ(riverEdges(map.grid, {3, 2}), edgeBit(1));
}

TEST(Landscape, GeneratedWorldsAreOneSheet) {
  for (const Layout layout : {kLayouts[0], kLayouts[2]})
    EXPECT_EQ(sheetFaults(trianglesOf(generateWorld({{40, 36, layout}}).value().map, ExportMeshKind::kTerrain)), "");
}

TEST(Props, NoneStandsHigherThanPickingAllowsFor) {
  forRandomCases(40, [](Random& random) {
    const Map map = randomMap(random, 12);
    forEachIn(map.grid.bounds(), [&](Offset cell) {
      const CellSummary extent = map.grid.extentIn(grown(rectOf(cell), 1));
      const Scenery scenery = buildScenery(map, rectOf(cell));
      for (const Mesh& mesh : bakeProps(map, scenery.water.origin, scenery.props)) {
        for (const Vertex& vertex : mesh.vertices)
          CLAIM(vertex.position.y * map.style.levelHeight() <= ceilingOf(map, extent) + 1e-3);
      }
    });
  });
}

}  // namespace
}  // namespace hexmap::test
