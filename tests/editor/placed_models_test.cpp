#include <gmock/gmock.h>

#include "edit/apply_theme.h"
#include "editor/commands/art_commands.h"
#include "editor/commands/drop_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/theme_commands.h"
#include "editor/commands/trace_commands.h"
#include "editor/dialogs/model_form.h"
#include "editor/hex_words.h"
#include "editor/tools/tool_table.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "map/map_change.h"
#include "mesh/parts.h"
#include "mesh/space.h"
#include "support/art.h"
#include "support/driver.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

using testing::ElementsAre;

Map woodedTown(GridShape shape) {
  Map map = blankMap(shape);
  map.grid =
      makeGrid(shape, [](Offset at) { return at.row % 2 == 0 ? HexCell{.plants = 3} : HexCell{.buildings = 3}; });
  return map;
}

Map withCastleAt(Map map, Offset at, double scale) {
  map.markers = Markers{{at, "", {}, {.model = "castle", .turn = 30, .scale = scale}}};
  return map;
}

/// How many scattered props of an export stand within `radius` of a cell's middle.
int propsAround(const Map& map, Offset at, double radius) {
  int count = 0;
  for (const CellRect piece : piecesOf(map.grid.bounds(), kChunkSide)) {
    const ChunkExportMeshes built = buildParts(map, piece, {ExportMeshKind::kProps});
    for (const Prop& prop : built.props)
      count += glm::distance(planOf(placeOf(map, built.origin, prop)), planOf(topOf(map, at))) < radius ? 1 : 0;
  }
  return count;
}

TEST(PlacedModel, ClearsTheTreesAndHousesUnderItAndNoOthers) {
  const Map map = woodedTown({32, 20});
  for (const Offset at : {Offset{15, 15}, Offset{16, 16}}) {
    EXPECT_GT(propsAround(map, at, 0.65), 0);
    EXPECT_EQ(propsAround(withCastleAt(map, at, 1), at, 0.65), 0);
    EXPECT_EQ(propsAround(withCastleAt(map, at, 4), at, 2), 0);
    EXPECT_EQ(propsAround(withCastleAt(map, at, 1), {at.col + 2, at.row}, 1),
              propsAround(map, {at.col + 2, at.row}, 1));
  }
}

TEST(PlacedModel, ClearsAcrossTheSeamOfAWrappedMap) {
  Map map = woodedTown({32, 8});
  map.grid.setWrap(true);
  EXPECT_EQ(propsAround(withCastleAt(map, {0, 4}, 6), {31, 4}, 0.8), 0);
}

TEST(PlacedModel, OutdatesAllTheSceneryThatItChanges) {
  const Map bare = woodedTown({32, 32});
  const std::vector<Map> steps{bare, withCastleAt(bare, {15, 15}, 1), withCastleAt(bare, {15, 15}, 40),
                               withCastleAt(bare, {20, 12}, 40), bare};
  for (std::size_t step = 1; step < steps.size(); ++step) {
    const MapChange change = changeBetween(steps[step - 1], steps[step]);
    ASSERT_FALSE(change.everything);
    for (const CellRect chunk : piecesOf(bare.grid.bounds(), kChunkSide)) {
      Scenery scenery = buildScenery(steps[step - 1], chunk);
      for (const CellRect outdated : change.rects) scenery = rebuildScenery(steps[step], chunk, scenery, outdated);
      EXPECT_TRUE(scenery.props == buildScenery(steps[step], chunk).props) << step;
    }
  }
  Map renamed = steps[1];
  Markers markers = renamed.markers->toVector();
  markers[0].name = "Keep";
  renamed.markers = markers;
  EXPECT_TRUE(changeBetween(steps[1], renamed).rects.empty());
}

TEST(ThemeChange, LeavesAColourThatIsLikeNoGround) {
  Map map = blankMap({2, 2});
  map.palette =
      Palette{{"blight", rgb(0x8040c0)}, {"heather", rgb(0x9a6aa8)}, {"wiese", rgb(0x70b040)}, {"sea", rgb(0x8040c0)}};
  for (const char* theme : {"desert", "winter", "colony"}) {
    const Palette after = *withTheme(map, theme).palette;
    EXPECT_EQ(after[0], (*map.palette)[0]) << theme;
    EXPECT_EQ(after[1], (*map.palette)[1]) << theme;
    EXPECT_NE(after[2].colour, (*map.palette)[2].colour) << theme;
  }
  EXPECT_NE(withTheme(map, "colony").palette->back().colour, rgb(0x8040c0));
}

TEST(Landmarks, HaveTheNamesOfTheirTheme) {
  Driver d(withTheme(withCell(blankMap({3, 3}), {1, 1}, {.landmark = 2}), "desert"));
  EXPECT_THAT(wordsForHex(d.map(), {1, 1}), testing::Contains("pyramid"));
  EXPECT_THAT(landmarkTool().choiceLabels(toolView(d.tab())), ElementsAre("None", "Palace", "Pyramid", "Sacred grove"));
}

TEST(Landmarks, AModelReplacesOneKindAndLeavesTheOthers) {
  Driver d(blankMap({3, 3}));
  const auto labels = [&] { return landmarkTool().choiceLabels(toolView(d.tab())); };
  writeText(d.folder / "maps/other", "");
  dropPath(d.tab(), writeSquare(d.folder / "downloads"));
  ASSERT_TRUE(topDialog<ModelImportForm>(d.tab()).options.parse("use", "landmarks"));
  ASSERT_TRUE(topDialog<ModelImportForm>(d.tab()).options.parse("landmark", "temple"));
  applyForm(d.tab());
  d.chooseFile(d.folder / "maps/mine.hextheme");
  finishJob(d.tab());
  EXPECT_THAT(labels(), ElementsAre("None", "Castle", "Square", "Great tree"));

  setLandmarkModel(d.tab(), "square", 1, true);
  finishJob(d.tab());
  EXPECT_THAT(labels(), ElementsAre("None", "Square", "Square 2", "Great tree"));

  removeModel(d.tab(), "square");
  d.answer("Take it out");
  finishJob(d.tab());
  EXPECT_THAT(labels(), ElementsAre("None", "Castle", "Temple", "Great tree"));
}

}  // namespace
}  // namespace hexmap::test
