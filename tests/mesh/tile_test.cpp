#include <cmath>

#include <gmock/gmock.h>

#include "mesh/lod/seam.h"
#include "scene/camera.h"
#include "scene/picking.h"
#include "scene/tile_selection.h"
#include "support/property.h"
#include "support/sheet.h"

namespace hexmap::test {
namespace {

TEST(Tiles, SelectionCoversWhatIsSeenOnceAndTerracesLargeCells) {
  const Map map = rollingMap(700, 500);
  forRandomCases(25, [&](Random& random) {
    const Camera camera{topOf(map, cellIn(random, map.grid.bounds())), std::exp(within(random, 1, 7)),
                        within(random, 0, 360), within(random, 2, 90), between(random, 0, 4) == 0};
    const View view = viewOf(camera, map, {1280, 720});
    const std::vector<LodTile> tiles = selectTiles(map, view, kFastQuality);
    for (int i = 0; i < 60; ++i) {
      const std::optional<MapRayHit> seen =
          pick(map, rayThrough(view, {within(random, 0, 1280), within(random, 0, 720)}));
      if (!seen) continue;
      const auto holdsIt = [&](LodTile tile) { return cellsOf(tile, map.grid.shape()).contains(seen->cell); };
      CLAIM(std::ranges::count_if(tiles, holdsIt) == 1);
      if (kCellWidth * pixelsPerRadius(view, seen->point) > kAlwaysTerracedPixels)
        CLAIM(std::ranges::find_if(tiles, holdsIt)->level == LodTile::kTerraced);
    }
  });
}

TEST(Tiles, ASmallMapIsAlwaysInFullDetail) {
  const Map map = dataMap("rolling_80x60");
  const std::vector<LodTile> tiles = selectTiles(map, viewOf({.distance = 2000}, map, {1280, 720}), kFastQuality);
  EXPECT_EQ(tiles.size(), 20);
  EXPECT_THAT(tiles, testing::Each(testing::Field(&LodTile::level, LodTile::kTerraced)));
}

TEST(Tiles, EveryLevelBuildsForAnyMapAndHasASeamUnderItsWholeOutline) {
  forRandomCases(15, [](Random& random) {
    const Map map = randomMap(random, 70);
    for (LodTile tile{0, chunkOf(cellIn(random, map.grid.bounds()))}; tile.level <= rootTile(map.grid.shape()).level;
         tile = parentOf(tile)) {
      const LodTileMesh built = buildTile(map, tile);
      Triangles ground;
      addTriangles(map, built.mesh, built.groundIndices, ground);
      CLAIM(sheetFaults(ground).empty());
      CLAIM(seamOf(map.grid, built).indices.size() == 6 * openEdges(ground).size());
    }
  });
}

}  // namespace
}  // namespace hexmap::test
