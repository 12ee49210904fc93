#include "mesh/landscape/scenery.h"

#include <gmock/gmock.h>

#include "generate/world.h"
#include "map/builtin.h"
#include "map/cell.h"
#include "map/grid.h"
#include "map/grid_edit.h"
#include "map/map.h"
#include "mesh/ground/triangulator.h"
#include "mesh/landscape/masonry.h"
#include "mesh/lod/shades.h"
#include "mesh/lod/tile.h"
#include "mesh/mesh.h"
#include "mesh/parts.h"
#include "scene/picking.h"
#include "support/images.h"
#include "support/maps.h"
#include "support/property.h"
#include "support/sheet.h"

namespace hexmap::test {
namespace {

double highestOf(const Triangles& triangles) {
  double highest = -HUGE_VAL;
  for (const Triangle& triangle : triangles)
    highest = std::max({highest, triangle[0].position.y, triangle[1].position.y, triangle[2].position.y});
  return highest;
}

double heightAt(const Triangles& triangles, glm::dvec2 place) {
  return firstHit(triangles, {{place.x, 1000, place.y}, {0, -1, 0}}).value_or(Point{glm::dvec3(-HUGE_VAL)}).position.y;
}

TEST(Structures, NeighboursJoinUnderOneRoofOfTheirTrueHeight) {
  Map map = blankMap({5, 5});
  for (const Offset at : {Offset{1, 2}, {2, 2}, {1, 3}}) map = withCell(map, at, {.structure = 3});
  const Triangles built = trianglesOf(map, ExportMeshKind::kProps);
  EXPECT_NEAR(highestOf(built), 1.5, 1e-6);
  for (int step = 0; step <= 20; ++step) {
    for (const Offset to : {Offset{2, 2}, {1, 3}})
      EXPECT_NEAR(heightAt(built, glm::mix(cellCentre({}, {1, 2}), cellCentre({}, to), step / 20.0)),
                  (3 - kRoofDrop) / 2, 1e-5);
  }
  EXPECT_EQ(pick(map, {{cellCentre({}, {2, 2}).x, 1, 20}, {0, 0, -1}}).value().cell, (Offset{2, 2}));
}

TEST(Decks, CarryTheRoadLevelOverAGorgeOnPiersThatReachTheGround) {
  Map map = blankMap({4, 3});
  map.grid = makeGrid(map.grid.shape(), [](Offset at) {
    const bool low = at.col % 3 != 0;
    return HexCell{.elevation = static_cast<std::int8_t>(low ? -6 : 0),
                   .roads = static_cast<std::uint8_t>(at.row == 1 ? 0b010010 : 0),
                   .bridge = static_cast<std::uint8_t>(low && at.row == 1 ? 6 : 0)};
  });
  const Triangles deck = trianglesOf(map, ExportMeshKind::kProps);
  for (int step = 0; step <= 40; ++step)
    EXPECT_NEAR(heightAt(deck, glm::mix(cellCentre({}, {1, 1}), cellCentre({}, {2, 1}), (step / 20.0) - 0.5)), 0, 1e-5);
  const auto blockedLowDown = [&](double x) { return firstHit(deck, {{x, -2.9, 20}, {0, 0, -1}}).has_value(); };
  EXPECT_TRUE(blockedLowDown(cellCentre({}, {1, 1}).x + (kCellWidth / 2)));
  EXPECT_FALSE(blockedLowDown(cellCentre({}, {1, 1}).x));
}

TEST(Decks, AChunkFullOfThemFitsSixteenBitIndices) {
  Map map = blankMap({16, 16});
  map.grid = HexGrid(map.grid.shape(), {.roads = 63, .bridge = 2, .structure = 1});
  const BridgeAndBuildingMeshes masonry = buildScenery(map, map.grid.bounds()).masonry;
  EXPECT_GT(masonry.size(), 1);
  for (const Mesh& mesh : masonry) EXPECT_LT(mesh.vertices.size(), 65535);
}

TEST(Rivers, WidenDownstream) {
  Map map = blankMap({20, 3});
  for (int col = 2; col < 19; ++col) map = withCell(map, {col, 1}, {.river = 2});
  const auto widthAt = [&](int col) { return riverSpanAt(map, {col, 1}, 1).width(); };
  for (int col = 3; col < 15; ++col) EXPECT_GT(widthAt(col), widthAt(col - 1));
  EXPECT_GT(widthAt(17), 1.7 * widthAt(2));
}

TEST(Rivers, NoMixOfWidthsFoldsTheGroundAtAConfluence) {
  forRandomCases(300, [](Random& random) {
    Map map = blankMap({13, 13, kLayouts[between(random, 0, 3)]});
    map.style = {.solidFactor = within(random, 0.5, 0.9),
                 .irregularity = 1.0 * between(random, 0, 1),
                 .seed = static_cast<std::uint32_t>(random())};
    const int outflow = between(random, 0, 5);
    for (int d = 0; d < kDirections; ++d) {
      Offset at{6, 6};
      // A lake upstream makes it wide.
      for (int left = d == outflow ? 0 : between(random, -2, 4); left > 0; --left) {
        at = neighbour(map.grid.layout(), at, d);
        map = withCell(map, at,
                       {.water = static_cast<std::uint8_t>(between(random, 0, 1)),
                        .river = static_cast<std::uint8_t>(1 + opposite(d))});
      }
    }
    map = withCell(map, {6, 6}, {.river = static_cast<std::uint8_t>(between(random, 0, 5) == 0 ? 0 : 1 + outflow)});
    Mesh mesh;
    triangulate(map, grown(rectOf({6, 6}), 2), mesh);
    Triangles ground;
    addTriangles(map, mesh, mesh.indices.size(), ground);
    CLAIM(sheetFaults(ground).empty());
  });
}

TEST(Props, ACellWithARoadAndARiverGetsThemToo) {
  for (const HexCell things : {HexCell{.plants = 2}, {.farms = 2}, {.buildings = 2}}) {
    HexCell cell = things;
    cell.roads = 0b001001;
    cell.river = 2;
    const Map map = withCell(withCell(blankMap({5, 5}), {1, 2}, {.river = 2}), {2, 2}, cell);
    EXPECT_GT(buildScenery(map, rectOf({2, 2})).props.size(), 1);
  }
}

TEST(Props, HousesFaceTheirRoad) {
  const Map map = withCell(blankMap({3, 3}), {1, 1}, {.roads = 0b010010, .buildings = 1});
  const Props houses = buildScenery(map, map.grid.bounds()).props;
  ASSERT_EQ(houses.size(), 2);
  for (const Prop& house : houses) {
    const float toRoad = latticeCentre({}, {1, 1}).y - house.position.z;
    EXPECT_GT(glm::normalize(formOf(house, 1)[2]).z * glm::sign(toRoad), 0.99);
  }
}

TEST(Props, PeaksStandOnHighRockThatFallsAwayAndNotOnAPlainBoard) {
  Map map = withCell(withCell(blankMap({9, 3}), {1, 1}, {.terrain = 5, .elevation = 6}), {4, 1},
                     {.terrain = 5, .elevation = 1});
  map = withCell(map, {7, 1}, {.elevation = 6});
  const Props peaks = buildScenery(map, map.grid.bounds()).props;
  ASSERT_EQ(peaks.size(), 1);
  EXPECT_EQ(std::pair(peaks[0].position.y, peaks[0].tint), std::pair(6.0F, usualPalette()[5].colour));
  map.look.plain = true;
  EXPECT_THAT(buildScenery(map, map.grid.bounds()).props, testing::IsEmpty());
}

TEST(ShadingTextures, NeighbouringTilesAgreeWhereTheyMeet) {
  const Map map = generateWorld({{32, 16}}).value().map;
  const RgbaImage west = buildTile(map, {0, {0, 0}}).shades.water;
  const RgbaImage east = buildTile(map, {0, {1, 0}}).shades.water;
  constexpr int kPerCell = 4;
  for (int y = 2; y < west.size.y - 4; ++y) {
    for (int x = 2; x <= kPerCell + 1; ++x) {
      const OverlayColour ours = west.pixels[(y * west.size.x) + (kChunkSide * kPerCell) + x];
      const OverlayColour theirs = east.pixels[(y * east.size.x) + x];
      EXPECT_LE(std::max(difference(ours.colour, theirs.colour), std::abs(ours.opacity - theirs.opacity)), 1)
          << x << ' ' << y;
    }
  }
}

}  // namespace
}  // namespace hexmap::test
