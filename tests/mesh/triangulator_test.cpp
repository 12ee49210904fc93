#include "mesh/ground/triangulator.h"

#include <fstream>
#include <iterator>
#include <sstream>

#include <gmock/gmock.h>

#include "map/builtin.h"
#include "map/grid_edit.h"
#include "mesh/lod/tile.h"
#include "support/exported.h"
#include "support/property.h"
#include "support/sheet.h"

namespace hexmap::test {
namespace {

class ReferenceMap : public testing::TestWithParam<const char*> {};

TEST_P(ReferenceMap, HasThePublishedHeightsAndColoursAsAnObj) {
  const std::string obj = exported(dataMap(GetParam()), ".obj", {{"parts", "terrain"}});
  const Triangles triangles = trianglesOfObj(obj);
  EXPECT_EQ(sheetFaults(triangles), "");

  std::ifstream samples(dataPath(std::string(GetParam()) + ".csv"));
  std::string line;
  int count = 0;
  for (std::getline(samples, line); std::getline(samples, line); ++count) {
    std::ranges::replace(line, ',', ' ');
    Point expected{};
    std::istringstream(line) >> expected.position.x >> expected.position.z >> expected.position.y >>
        expected.colour.r >> expected.colour.g >> expected.colour.b;
    const std::optional<Point> found = firstHit(triangles, {expected.position + glm::dvec3(0, 100, 0), {0, -1, 0}});
    ASSERT_TRUE(found) << line;
    ASSERT_NEAR(found->position.y, expected.position.y, 0.02) << line;
    for (int channel = 0; channel < 3; ++channel)
      ASSERT_NEAR(found->colour[channel], expected.colour[channel], 2.5 / 255) << line;
  }
  EXPECT_GT(count, 900);
}

INSTANTIATE_TEST_SUITE_P(Triangulator, ReferenceMap,
                         testing::Values("all_corners", "flat_even", "flat_odd", "pointy_even"),
                         [](const auto& test) { return std::string(test.param); });

TEST(Triangulator, AnyGridIsOneSheetAcrossChunks) {
  forRandomCases(40, [](Random& random) {
    CLAIM(sheetFaults(trianglesOf(randomTerrain(random, 36), ExportMeshKind::kTerrain)).empty());
  });
}

TEST(Triangulator, TheSheetCheckNoticesACrack) {
  Triangles triangles = trianglesOf(blankMap({3, 3}), ExportMeshKind::kTerrain);
  triangles[triangles.size() / 2][0].position.y += 1e-9;
  EXPECT_THAT(sheetFaults(triangles), testing::HasSubstr("cracks"));
}

TEST(Triangulator, TheFarCornerOfTheLargestMapIsOneSheet) {
  Map map = blankMap({kMaxMapSide, kMaxMapSide});
  map.style.solidFactor = 0.9;
  map.style.terracesPerSlope = 4;
  const CellRect corner{{4064, 4064}, {4096, 4096}};
  map.grid = changeCells(map.grid, CellSet(corner), [](Offset at, HexCell& cell) {
    cell.setLevel(std::array{-128, -127, 126, 127, 0}[((at.col * at.col) + (at.row * 7) + (at.col * at.row / 3)) % 5]);
  });
  Triangles triangles;
  Mesh mesh;
  forEachIn(blocksOf(corner, kChunkSide), [&](Offset chunk) {
    triangulate(map, map.grid.chunkBounds(chunk), mesh);
    addTriangles(map, mesh, mesh.indices.size(), triangles);
  });
  EXPECT_EQ(sheetFaults(triangles), "");
}

TEST(Triangulator, TheSkirtClosesTheRimDownToTheBase) {
  forRandomCases(20, [](Random& random) {
    const Map map = randomTerrain(random, 20);
    Triangles solid = trianglesOf(map, ExportMeshKind::kTerrain);
    std::ranges::copy(trianglesOf(map, ExportMeshKind::kSkirt), std::back_inserter(solid));
    const double base = baseLevel(map) * map.style.levelHeight();
    const auto open = openEdges(solid);
    CLAIM(!open.empty());
    for (const auto& [from, to] : open) CLAIM(from.y == base && to.y == base);
  });
}

TEST(Triangulator, TheWorstChunkFitsSixteenBitIndices) {
  // Three levels in turn make every corner a fan; two in stripes make the most slopes.
  for (const int levels : {2, 3}) {
    Map map = blankMap({48, 48});
    map.style.terracesPerSlope = GeometryStyle::kMaxTerraces;
    map.grid = makeGrid(map.grid.shape(), [&](Offset at) {
      const Axial axial = toAxial({}, at);
      return HexCell{.elevation = static_cast<std::int8_t>((axial.q + (2 * axial.r) + 300) % levels)};
    });
    for (const Offset place : {Offset{0, 0}, Offset{1, 1}})
      EXPECT_LT(buildTile(map, {0, place}).mesh.vertices.size(), 65535);
  }
}

TEST(Triangulator, RollingTerrainTakesAtMost600BytesACell) {
  const Map map = dataMap("rolling_80x60");
  std::size_t bytes = 0;
  forEachIn(blocksOf(map.grid.bounds(), kChunkSide),
            [&](Offset chunk) { bytes += buildTile(map, {0, chunk}).bytes(); });
  EXPECT_LE(bytes, 600 * 80 * 60);
}

}  // namespace
}  // namespace hexmap::test
