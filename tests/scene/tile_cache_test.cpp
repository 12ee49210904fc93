#include <cmath>

#include <gmock/gmock.h>

#include "edit/field_edit.h"
#include "edit/outline_edit.h"
#include "edit/sculpt.h"
#include "editor/commands/field_commands.h"
#include "editor/commands/file_commands.h"
#include "editor/input/input.h"
#include "generate/world.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "map/layers.h"
#include "map/reframe.h"
#include "scene/tile_selection.h"
#include "support/driver.h"
#include "support/property.h"
#include "support/sheet.h"

namespace hexmap::test {
namespace {

bool upToDate(const LodTileMeshes& tiles, const Map& map) {
  return std::ranges::all_of(tiles, [&](const auto& tile) { return *tile == buildTile(map, tile->tile); });
}

TEST(TileCache, AfterRandomEditsAndUndosTheKeptMeshesEqualARebuildAndWeld) {
  forRandomCases(8, [](Random& random) {
    Driver d(randomMap(random, 45));
    TileCache cache;
    LodTileMeshes tiles;
    for (int i = 0; i < 20; ++i) {
      d.key(std::array{"B", "R", "M", "N"}[between(random, 0, 3)]);
      d.set("radius", between(random, 0, 1));
      // Half of the edits are at a chunk's border.
      const Offset border = clamped({between(random, 13, 18), between(random, 13, 18)}, d.map().grid.bounds());
      d.click(i % 2 == 0 ? border : cellIn(random, d.map().grid.bounds()));
      if (between(random, 0, 3) == 0) d.act("Undo");
      tiles = settledTiles(cache, d.map(), viewOf(d.tab()));
      CLAIM(upToDate(tiles, d.map()));
    }
    Triangles ground;
    for (const auto& tile : tiles) addTriangles(d.map(), tile->mesh, tile->groundIndices, ground);
    CLAIM(sheetFaults(ground).empty());
  });
}

TEST(TileCache, SceneryThatIsPatchedAfterEditsEqualsARebuild) {
  for (const bool wrap : {false, true}) {
    Map map = generateWorld({{48, 40, {}, wrap}}).value().map;
    TileCache cache;
    Random random(5);
    const View view = viewOf(framed({}, map, {1280, 720}), map, {1280, 720});
    for (int i = 0; i < 120; ++i) {
      const CellLayer& layer = kLayers[1 + (i % (kLayers.size() - 1))];
      const int value = between(random, 0, std::min(layer.max, 6));
      const CellSet cells = cellsOnMap(map.grid.shape(), grown(rectOf(cellIn(random, map.grid.bounds())), i % 2));
      map.grid = changeCells(map.grid, cells, [&](Offset, HexCell& cell) { layer.set(cell, value); });
      map.grid = joinRoads(map.grid, CellSet(map.grid.bounds()));
      ASSERT_TRUE(upToDate(settledTiles(cache, map, view), map)) << layer.name << " at step " << i;
    }
  }
}

TEST(TileCache, HolesAndEditsAtTheSeamReachEveryMeshThatTheyChange) {
  Map map = withWrap(rollingMap(300, 200), true).value();
  TileCache cache;
  Random random(3);
  for (const double distance : {20, 150, 400, 1500, 30}) {
    const View view = viewOf({topOf(map, {0, 96}), distance}, map, {1280, 720});
    for (int i = 0; i < 6; ++i) {
      settledTiles(cache, map, view);
      const CellSet patch = cellsOnMap(map.grid.shape(), grown(rectOf(cellIn(random, {{-20, 80}, {20, 112}})), i % 3));
      map.grid = i % 2 == 0 ? setAbsent(map.grid, patch, i != 4) : shiftLevels(map.grid, patch, 3);
      EXPECT_TRUE(upToDate(settledTiles(cache, map, view), map)) << distance << ' ' << i;
    }
  }
}

TEST(TileCache, EditsShowAtEveryLevelAndLateResultsAreDropped) {
  Map map = rollingMap(600, 600);
  TileCache cache;
  Random random(1);
  std::set<int> levels;
  for (const double distance : {20, 150, 400, 1200, 4000, 300, 30}) {
    const View view = viewOf({topOf(map, {256, 256}), distance}, map, {1280, 720});
    for (int i = 0; i < 6; ++i) {
      cache.update(map, view, kFastQuality);
      const CellRect patch = grown(rectOf(cellIn(random, {{240, 240}, {272, 272}})), 4);
      map.grid = changeCells(map.grid, CellSet(patch),
                             [](Offset, HexCell& cell) { cell = {8, static_cast<std::int8_t>(cell.level() + 1)}; });
    }
    const LodTileMeshes tiles = settledTiles(cache, map, view);
    EXPECT_TRUE(upToDate(tiles, map)) << distance;
    for (const auto& tile : tiles) levels.insert(tile->tile.level);
  }
  EXPECT_GE(levels.size(), 5);
}

TEST(TileCache, EveryFrameCoversTheViewWithinTheUploadCapAndTheBudget) {
  const Map map = rollingMap(1000, 1000);
  constexpr std::size_t kBudget = 24 << 20;
  TileCache cache([] {}, kBudget);
  Random random(2);
  std::size_t built = 0;
  for (int frame = 0; frame < 40; ++frame) {
    const View view = viewOf({topOf(map, cellIn(random, map.grid.bounds())), std::exp(within(random, 2, 7)),
                              within(random, 0, 360), within(random, 5, 80)},
                             map, {1280, 720});
    const LodTileMeshes shown = cache.update(map, view, kFastQuality);
    EXPECT_LE(cache.added().size(), 2 * TileCache::kTilesPerFrame);
    EXPECT_LE(cache.bytes(), kBudget);
    for (const auto& tile : cache.added()) built += tile->bytes();
    for (const LodTile wanted : selectTiles(map, view, kFastQuality)) {
      const Offset cell = cellsOf(wanted, map.grid.shape()).begin;
      ASSERT_EQ(std::ranges::count_if(
                    shown, [&](const auto& tile) { return cellsOf(tile->tile, map.grid.shape()).contains(cell); }),
                1);
    }
  }
  EXPECT_GT(built, 2 * kBudget);
}

TEST(TileCache, ADabRebuildsAndStoresAsMuchOnTheLargestMapAsOnASmallOne) {
  const auto cost = [](int side, Offset cell) {
    Driver d(blankMap({side, side}));
    d.tab().camera = {.target = topOf(d.map(), cell), .distance = 30, .top = true};
    d.set("radius", 4);
    d.key("R");
    TileCache cache;
    settledTiles(cache, d.map(), viewOf(d.tab()));
    d.click(cell);
    cache.update(d.map(), viewOf(d.tab()), kFastQuality);
    EXPECT_TRUE(cache.settled());
    return std::pair(cache.added().size(), d.tab().open.document.history().bytes());
  };
  EXPECT_EQ(cost(64, {32, 32}), cost(4096, {32, 32}));
  EXPECT_EQ(cost(4096, {32, 32}).first, 4);
  EXPECT_EQ(cost(4096, {24, 24}).first, 1);
}

TEST(TileCache, ADabOnAFieldRebuildsNothingAndStoresAsMuchOnAnyMap) {
  const auto cost = [](int side) {
    Driver d(addField(blankMap({side, side}), {.kind = FieldKind::kNumber}).value());
    d.tab().camera = {.target = topOf(d.map(), {32, 32}), .distance = 30, .top = true};
    chooseFieldValue(d.tab(), 0, 500);
    TileCache cache;
    settledTiles(cache, d.map(), viewOf(d.tab()));
    d.click({32, 32});
    cache.update(d.map(), viewOf(d.tab()), kFastQuality);
    EXPECT_EQ(d.map().fields->front().at({32, 32}), 500);
    EXPECT_THAT(cache.added(), testing::IsEmpty());
    return d.tab().open.document.history().bytes();
  };
  EXPECT_EQ(cost(64), cost(4096));
}

TEST(TileCache, OpeningASmallMapWhileBusyInTheFarCornerOfALargeOneIsSafe) {
  Driver d(blankMap({4096, 4096}));
  const Path small = writeText(d.folder / "small.hexmap", bytesOf(blankMap({2, 2})));
  d.tab().camera = {.target = topOf(d.map(), {4090, 4090}), .distance = 30, .top = true};
  d.key("V");
  d.drag({4085, 4085}, {4095, 4095});
  d.tab().open.tools.symmetryCentre = Offset{4090, 4090};
  d.act("Mirror east-west");
  d.key("B");
  d.hover({4094, 4094});
  d.press({4094, 4094});
  TileCache cache;
  cache.update(d.map(), viewOf(d.tab()), kFastQuality);

  loadPath(d.tab(), small);
  finishJob(d.tab());
  pointerMove(d.tab(), {640, 360});
  d.release();
  refreshPreview(d.tab());
  EXPECT_EQ(d.map(), blankMap({2, 2}));
  EXPECT_TRUE(selectionOf(d.tab().open)->empty());
  EXPECT_TRUE(d.map().grid.contains(hoveredCell(d.tab()).value()));
  EXPECT_TRUE(upToDate(settledTiles(cache, d.map(), viewOf(d.tab())), d.map()));
}

}  // namespace
}  // namespace hexmap::test
