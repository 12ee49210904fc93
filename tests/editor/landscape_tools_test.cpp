#include <gmock/gmock.h>

#include "editor/dialogs/new_map.h"
#include "editor/labels.h"
#include "editor/storage/examples.h"
#include "format/hexmap_format.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "map/landscape.h"
#include "support/driver.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

/// The cell where the river from `cell` ends.
Offset mouthOf(const HexGrid& grid, Offset cell) {
  while (grid.contains(cell) && grid.at(cell).river != 0)
    cell = neighbour(grid.layout(), cell, grid.at(cell).river - 1);
  return cell;
}

TEST(WaterTool, PaintsALakeThatKeepsItsSurfaceAndFloodsADugShore) {
  Driver d(withCell(blankMap({12, 5}), {6, 2}, {.elevation = -3}));
  d.act("Lake");
  d.drag({1, 2}, {2, 2});
  EXPECT_EQ(d.map().grid.at({2, 2}), (HexCell{0, -1, 1}));
  d.act("Raise");
  d.click({1, 2}, kShift);
  EXPECT_EQ(d.map().grid.at({1, 2}), (HexCell{0, -2, 2}));
  d.drag({5, 2}, {3, 2}, kShift);
  for (const int col : {3, 4, 5}) EXPECT_EQ(d.map().grid.at({col, 2}), (HexCell{0, -1, 1}));
  EXPECT_EQ(d.map().grid.at({6, 2}).water, 0);
  d.click({2, 2});
  EXPECT_EQ(d.map().grid.at({2, 2}), HexCell{});
}

TEST(WaterTool, FillsAndDrainsOneBasinAndSetsASea) {
  const Map pits = withCell(withCell(withCell(blankMap({9, 5}), {0, 2}, {.elevation = -3}), {1, 2}, {.elevation = -1}),
                            {6, 2}, {.elevation = -2});
  Driver d(pits);
  const auto depths = [&] {
    return std::array<int, 3>{d.map().grid.at({0, 2}).water, d.map().grid.at({1, 2}).water,
                              d.map().grid.at({6, 2}).water};
  };
  d.act("Lake");
  d.set("water-mode", 1);
  d.click({0, 2});
  EXPECT_EQ(depths(), (std::array{1, 0, 0}));
  d.set("water-mode", 2);
  d.set("water-level", 0);
  d.click({0, 2});
  EXPECT_EQ(depths(), (std::array{3, 1, 0}));
  d.click({1, 2}, kShift);
  EXPECT_EQ(d.map(), pits);
  d.submit("Sea level...", {{"level", 0}});
  EXPECT_EQ(depths(), (std::array{3, 1, 2}));
  d.submit("Shift heights...", {{"levels", 5}});
  d.submit("Sea level...", {{"level", 3}});
  EXPECT_EQ(depths(), (std::array{1, 0, 2}));
}

TEST(RiverTool, AFastDragLeavesNoGapAndRiversMerge) {
  for (const Layout layout : kLayouts) {
    Driver d(blankMap({40, 20, layout}));
    d.act("River");
    d.drag({2, 3}, {35, 15});
    d.drag({2, 18}, {2, 3});
    EXPECT_EQ(mouthOf(d.map().grid, {2, 18}), (Offset{35, 15}));
    d.click({2, 3}, kShift);
    EXPECT_EQ(riverEdges(d.map().grid, {2, 3}), 0);
    EXPECT_EQ(d.steps(), 3);
  }
}

TEST(RiverTool, RefusesUphillExceptOutOfALakeAndALaterChangeIsMarkedNotDeleted) {
  Driver d(withCell(withCell(blankMap({9, 3}), {1, 1}, {0, -2, 2}), {5, 1}, {.elevation = 1}));
  d.act("River");
  d.drag({1, 1}, {5, 1});
  EXPECT_EQ(mouthOf(d.map().grid, {1, 1}), (Offset{4, 1}));
  EXPECT_THAT(d.tab().notice.text, testing::HasSubstr("uphill"));
  EXPECT_THAT(labelsOf(displayedMapOf(d.tab()), 16), testing::IsEmpty());
  d.act("Raise");
  d.click({3, 1});
  EXPECT_EQ(mouthOf(d.map().grid, {1, 1}), (Offset{4, 1}));
  EXPECT_THAT(labelsOf(displayedMapOf(d.tab()), 16),
              testing::ElementsAre(testing::Field(&CellLabel::pixel, d.pixelOf({2, 1}))));
}

TEST(PathTools, DrawTheirImagesUnderSymmetry) {
  Driver d(blankMap({21, 9}));
  d.act("Mirror east-west");
  for (const char* tool : {"River", "Road"}) {
    d.act(tool);
    d.drag({2, 2}, {6, 2});
  }
  EXPECT_EQ(mouthOf(d.map().grid, {18, 2}), (Offset{14, 2}));
  EXPECT_EQ(d.map().grid.at({18, 2}).roads, edgeBit(4));
}

TEST(RoadTool, RefusesACliffAndTwoClicksFindAWayAround) {
  Map map = blankMap({9, 9});
  for (int row = 0; row < 8; ++row)
    map = withCell(map, {4, row}, row < 4 ? HexCell{.elevation = 3} : HexCell{0, -1, 1});
  Driver d(map);
  d.act("Road");
  d.drag({3, 1}, {4, 1});
  EXPECT_THAT(d.tab().notice.text, testing::HasSubstr("cliff"));
  d.click({1, 1});
  const Map ghost = d.hover({7, 1}).ghost.value();
  d.click({7, 1});
  EXPECT_EQ(d.map(), ghost);
  EXPECT_EQ(d.steps(), 1);
  EXPECT_NE(d.map().grid.at({4, 8}).roads, 0);
  forEachIn(map.grid.bounds(), [&](Offset cell) { EXPECT_EQ(problemAt(d.map().grid, cell), ""); });
  d.click({1, 1});
  d.click({4, 1});
  EXPECT_THAT(d.tab().notice.text, testing::HasSubstr("No road can get there"));
}

TEST(FeatureTools, EachSetsItsOwnLayerAndShiftErasesIt) {
  Driver d(blankMap({3, 3}));
  for (const char* tool : {"Forest", "Farms", "Houses", "Walls", "Landmark"}) {
    d.act(tool);
    d.click({1, 1});
  }
  EXPECT_EQ(d.map().grid.at({1, 1}), (HexCell{.walls = 1, .landmark = 1, .plants = 2, .farms = 2, .buildings = 2}));
  d.act("Farms");
  d.click({1, 1}, kShift);
  EXPECT_EQ(d.map().grid.at({1, 1}), (HexCell{.walls = 1, .landmark = 1, .plants = 2, .buildings = 2}));
}

TEST(Animation, WaterAsksForFramesOnlyWhenItIsSwitchedOn) {
  Driver d(mapOf(allExamples().front()));
  EXPECT_FALSE(tick(d.editor, 1));
  EXPECT_EQ(displayedMapOf(d.tab()).overlays.waterTime, 0);
  d.act("Animate water");
  EXPECT_TRUE(tick(d.editor, 2));
  EXPECT_EQ(displayedMapOf(d.tab()).overlays.waterTime, 2);
}

TEST(NewDialog, PreviewsTheWorldThatItCreatesAndCancelRestoresAll) {
  Driver d(rollingMap(9, 9), {}, {}, {.randomSeed = [] { return 77; }});
  const Camera camera = d.tab().camera;
  const Map world = generateWorld({.seed = 77}).value().map;
  for (const bool accept : {false, true}) {
    d.act("Generate a world...");
    EXPECT_TRUE(eventually([&] { return tick(d.editor, 1) && d.map() == world; }));
    accept ? applyForm(d.tab()) : closeDialog(d.tab());
    finishJob(d.tab());
    EXPECT_EQ(d.tab().open.document.committed(), accept ? world : rollingMap(9, 9));
    EXPECT_EQ(d.tab().camera == camera, !accept);
  }
}

TEST(Examples, OpenFromTheMenuAndBreakNoRule) {
  for (const ExampleMap& example : allExamples()) {
    Driver d(blankMap({1, 1}));
    d.act(example.name);
    EXPECT_EQ(bytesOf(d.map()), example.text);
    EXPECT_FALSE(d.tab().open.file.origin.owned);
    forEachIn(d.map().grid.bounds(), [&](Offset cell) {
      EXPECT_EQ(problemAt(d.map().grid, cell), "") << example.name << ' ' << cell.col << ',' << cell.row;
    });
  }
}

TEST(SeaLevel, LoweringItLeavesAnEnclosedLakeAtTheOldLevel) {
  Driver d(withCell(withCell(blankMap({9, 5}), {0, 2}, {0, -3, 3}), {5, 2}, {0, -1, 1}));
  d.submit("Sea level...", {{"level", -2}});
  EXPECT_EQ(d.map().grid.at({0, 2}).water, 1);
  EXPECT_EQ(d.map().grid.at({5, 2}).water, 1);
}

TEST(RiverTool, DraggedInlandFromTheSeaItIsDrawnFromItsMouth) {
  Map map = blankMap({9, 3});
  map.grid = makeGrid(map.grid.shape(), [](Offset at) {
    return at.col < 2 ? HexCell{0, -1, 1} : HexCell{0, static_cast<std::int8_t>(at.col / 5)};
  });
  Driver d(map);
  d.act("River");
  d.press({0, 1});
  for (const int col : {3, 7}) d.moveTo({col, 1});
  d.release();
  EXPECT_EQ(mouthOf(d.map().grid, {7, 1}), (Offset{1, 1}));
}

TEST(Recolour, AsDesertKeepsWhatEachColourMeans) {
  Map world = generateWorld({{20, 20}}).value().map;
  world = replaceEntry(world, 0, {"Wiese", rgb(0x80b050), {{{"cost", "2"}}}});
  Driver d(world);
  d.act("Desert");
  std::set<std::string> colours;
  ASSERT_EQ(d.map().palette->size(), world.palette->size());
  for (std::size_t i = 0; i < world.palette->size(); ++i) {
    const PaletteEntry& entry = d.map().palette->at(i);
    EXPECT_EQ(entry.name, world.palette->at(i).name);
    EXPECT_EQ(entry.data, world.palette->at(i).data);
    EXPECT_TRUE(colours.insert(formatColour(entry.colour)).second);
    EXPECT_EQ(entry.colour.b > entry.colour.r, entry.name == "shallows" || entry.name == "sea bed") << entry.name;
    if (i == 0 || entry.name == "beach" || entry.name == "desert")
      EXPECT_GT(entry.colour.r, entry.colour.g) << entry.name;
  }
}

TEST(Resize, OnTheNorthOrWestLeavesTheOtherCellsLookingTheSame) {
  for (const Layout layout : kLayouts) {
    const Map map = generateWorld({.shape = {30, 24, layout}, .land = 0.9, .towns = 1}).value().map;
    for (const int added : {-3, 301}) {
      Driver d(map);
      d.submit("Resize...", {{"west", added}, {"north", added}});
      forEachIn(CellRect{{5, 5}, {29, 23}}, [&](Offset cell) {
        const CellRect moved = rectOf({cell.col + added, cell.row + added});
        // A river whose sources were cut off is narrower, and leaves more room.
        if (map.grid.at(cell).river != 0 && flowThrough(map.grid, cell) != flowThrough(d.map().grid, moved.begin))
          return;
        const Scenery before = buildScenery(map, rectOf(cell));
        const Scenery after = buildScenery(d.map(), moved);
        const glm::vec2 shift =
            after.roads.origin - before.roads.origin - (latticePitch(layout) * static_cast<float>(added));
        ASSERT_EQ(after.props.size(), before.props.size());
        for (std::size_t i = 0; i < after.props.size(); ++i) {
          ASSERT_EQ(after.props[i].model, before.props[i].model);
          ASSERT_LT(glm::distance(after.props[i].position + glm::vec3(shift.x, 0, shift.y), before.props[i].position),
                    1e-4)
              << "cell " << cell.col << "," << cell.row << " after adding " << added << ", model "
              << themeOf(map).models[after.props[i].model].name;
        }
      });
      EXPECT_EQ(readHexmap(bytesOf(d.map())), d.map());
    }
  }
}

}  // namespace
}  // namespace hexmap::test
