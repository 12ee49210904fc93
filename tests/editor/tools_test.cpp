#include <gmock/gmock.h>

#include "edit/flood_fill.h"
#include "editor/input/input.h"
#include "editor/labels.h"
#include "editor/tools/aim.h"
#include "editor/tools/shared_options.h"
#include "hex/shapes.h"
#include "map/builtin.h"
#include "support/driver.h"
#include "support/maps.h"
#include "support/options_by_id.h"

namespace hexmap::test {
namespace {

CellSet changedCells(const Map& before, const Map& after) {
  return cellsWhere(before.grid.bounds(), [&](Offset cell) { return before.grid.at(cell) != after.grid.at(cell); });
}

TEST(Tools, HoldingRaiseStillChangesOneBrushOnce) {
  Driver d(blankMap({30, 30}));
  const Map before = d.map();
  d.tab().camera = framed({.pitch = 12}, before, d.editor.viewport);
  d.key("R");
  d.key("]");
  d.key("]");
  d.press({15, 15});
  for (int i = 0; i < 50; ++i) {
    d.moveTo({15, 15});
    d.wait(0.25);
  }
  d.release();
  EXPECT_EQ(changedCells(before, d.map()), cellsOnMap(before.grid.shape(), disc(toAxial({}, {15, 15}), 2)));
  EXPECT_EQ(d.map().grid.levels(), (ElevationRange{0, 1}));
  d.click({25, 25}, kShift);
  EXPECT_EQ(d.map().grid.at({25, 25}).level(), -1);
}

TEST(Tools, AFastDragIsAConnectedLineInOneStep) {
  Driver d(blankMap({40, 20}));
  d.drag({3, 3}, {33, 12});
  EXPECT_EQ(similarCells(d.map().grid, {}, {3, 3}, CellMatchRule::kColour, true, d.map().grid.bounds()).bounds(),
            (CellRect{{3, 3}, {34, 13}}));
  EXPECT_EQ(d.steps(), 1);
  d.key("Z", kCtrl);
  EXPECT_EQ(d.map(), blankMap({40, 20}));
}

TEST(Tools, TheBrushPaintsColourAloneAtFirstAndWhatIsSwitchedOn) {
  Driver d(blankMap({5, 5}));
  d.set("elevation", 4);
  d.key("3");
  d.click({0, 0});
  d.set("paint-elevation", 1);
  d.click({1, 0});
  d.set("paint-colour", 0);
  d.click({2, 0});
  EXPECT_EQ(d.map().grid.at({0, 0}), (HexCell{2, 0}));
  EXPECT_EQ(d.map().grid.at({1, 0}), (HexCell{2, 4}));
  EXPECT_EQ(d.map().grid.at({2, 0}), (HexCell{0, 4}));
  EXPECT_EQ(d.map().grid.at({3, 0}), HexCell{});
}

TEST(Tools, EscapeCancelsAStrokeAndLosingFocusKeepsIt) {
  Driver d(blankMap({9, 9}));
  d.press({1, 1});
  d.moveTo({5, 1});
  d.key("Escape");
  d.moveTo({5, 5});
  d.release();
  EXPECT_EQ(d.map(), blankMap({9, 9}));

  d.press({1, 1});
  releaseAll(d.tab());
  d.moveTo({5, 5});
  EXPECT_EQ(changedCells(blankMap({9, 9}), d.map()).size(), 1);
  EXPECT_EQ(d.steps(), 1);
}

TEST(Tools, ARightClickPicksUpAndARightDragOrbits) {
  Driver d(withCell(blankMap({9, 9}), {4, 4}, {5, -2}));
  pointerDown(d.tab(), MouseButton::kRight, d.pixelOf({4, 4}), {});
  pointerMove(d.tab(), d.pixelOf({4, 4}) + glm::dvec2(40, 0));
  pointerUp(d.tab(), MouseButton::kRight);
  EXPECT_NE(d.tab().camera.yaw, 0);
  EXPECT_NE(chosenTerrain(toolView(d.tab())), 5);
  pointerDown(d.tab(), MouseButton::kRight, d.pixelOf({4, 4}), {});
  pointerUp(d.tab(), MouseButton::kRight);
  EXPECT_EQ(chosenTerrain(toolView(d.tab())), 5);
  EXPECT_EQ(numberById(d.editor.settings.tools, "elevation"), -2);
}

TEST(Tools, ThePreviewIsWhatAClickChanges) {
  for (const char* tool : {"B", "F", "R"}) {
    for (const ModifierKeys keys : {ModifierKeys{}, kShift}) {
      Driver d(rollingMap(24, 24));
      d.key("9");
      d.click({2, 20});
      d.key("8");
      d.key(tool);
      d.key("]");
      const Map before = d.map();
      const CellSet previewed = *d.hover({12, 9}, keys).cells;
      EXPECT_GT(previewed.size(), 6);
      EXPECT_EQ(d.map(), before);
      d.click({12, 9}, keys);
      EXPECT_TRUE(changedCells(before, d.map()) == previewed) << tool << keys.shift;
    }
  }
}

TEST(Tools, LevelTakesTheHeightFirstClicked) {
  Driver d(withCell(blankMap({9, 3}), {1, 1}, {.elevation = 6}));
  d.key("L");
  d.drag({1, 1}, {7, 1});
  EXPECT_EQ(d.map().grid.extentIn({{1, 1}, {8, 2}}).levels, (ElevationRange{6, 6}));
}

TEST(Tools, ARampThatIsTooSteepSaysWhy) {
  Driver d(withCell(blankMap({9, 3}), {1, 1}, {.elevation = 6}));
  d.key("P");
  d.drag({1, 1}, {4, 1});
  EXPECT_THAT(d.tab().notice.text, testing::HasSubstr("at least 6 hexes apart"));
  EXPECT_EQ(d.steps(), 0);
  d.drag({1, 1}, {7, 1});
  EXPECT_EQ(d.map().grid.at({4, 1}).level(), 3);
}

TEST(Tools, ASelectionAddsSubtractsInvertsAndMasks) {
  Driver d(blankMap({10, 10}));
  d.key("V");
  d.drag({1, 1}, {4, 4});
  d.drag({6, 6}, {7, 7}, kShift);
  d.drag({1, 1}, {2, 2}, kCtrl);
  const CellSet selected = *selectionOf(d.tab().open);
  EXPECT_EQ(selected.size(), 16 + 4 - 4);
  d.key("F");
  d.click({0, 0});
  EXPECT_EQ(changedCells(blankMap({10, 10}), d.map()), selected);
  d.key("I", kCtrl);
  d.key("R");
  d.set("radius", 20);
  d.click({5, 5});
  EXPECT_EQ(cellsWhere(d.map().grid.bounds(), [&](Offset cell) { return d.map().grid.at(cell).level() == 0; }),
            selected);
}

TEST(Tools, CutThenPasteRepeatedlyWithAGhostInAnotherMap) {
  Driver d(withCell(blankMap({8, 8}), {2, 2}, {4, 3}));
  d.key("V");
  d.click({2, 2});
  d.key("X", kCtrl);
  EXPECT_EQ(d.map(), blankMap({8, 8}));
  replaceMap(d.tab(), blankMap({6, 6, kLayouts[2]}), {});
  d.key("V", kCtrl);
  const Map ghost = d.hover({1, 1}).ghost.value();
  EXPECT_EQ(d.steps(), 0);
  d.click({1, 1});
  EXPECT_EQ(d.map(), ghost);
  d.click({4, 4});
  EXPECT_EQ(d.map().grid.at({4, 4}), (HexCell{4, 3}));
  EXPECT_EQ(d.steps(), 2);
}

TEST(Tools, MarkersArePlacedMovedAndDeleted) {
  Driver d(blankMap({8, 8}));
  d.key("K");
  d.click({2, 2});
  d.drag({2, 2}, {5, 6});
  ASSERT_EQ(withoutUids(*d.map().markers), (Markers{{{5, 6}, "Place 1"}}));
  d.act("Hex numbers");
  EXPECT_EQ(labelsOf(displayedMapOf(d.tab()), 16).size(), 64);
  d.key("Delete");
  EXPECT_TRUE(d.map().markers->empty());
  EXPECT_EQ(d.steps(), 3);
}

TEST(Tools, TheImagesOfManyCellsComeWithProgress) {
  const GridShape shape{70, 60};
  const Symmetry symmetry(SymmetryKind::kSixFold, shape.layout, {35, 30});
  const CellSet cells(CellRect{{0, 0}, {32, 32}});
  std::vector<double> shares;
  EXPECT_GT(symmetry.spread(shape, cells, [&](double share) { shares.push_back(share); }).size(), cells.size());
  EXPECT_GE(shares.size(), 4);
  EXPECT_TRUE(std::ranges::is_sorted(shares));
}

}  // namespace
}  // namespace hexmap::test
