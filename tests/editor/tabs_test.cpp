#include <gmock/gmock.h>

#include "edit/marker_edit.h"
#include "editor/commands/drop_commands.h"
#include "editor/commands/players_commands.h"
#include "editor/commands/quit_commands.h"
#include "editor/commands/tool_commands.h"
#include "editor/input/input.h"
#include "map/builtin.h"
#include "support/driver.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;
using testing::UnorderedElementsAre;

MapEdit settingTheSeed(std::uint32_t seed) {
  return {fmt::format("Seed {}", seed), [seed](Map map, const Progress&) {
            map.style.seed = seed;
            return map;
          }};
}

class Tabs : public testing::Test {
 protected:
  /// Shows a tab and paints one of its hexes. Returns the map as it is then.
  Map paintIn(Tab& tab, Offset cell) {
    EXPECT_TRUE(activateTab(tab));
    d.click(cell);
    return d.map();
  }

  Driver d{blankMap({5, 5})};
  Tab& first = d.tab();
  Tab& second = addTab(d.editor, blankMap({7, 4}));
};

TEST_F(Tabs, EachKeepsItsOwnUndoSelectionAndCamera) {
  const Map painted = paintIn(first, {1, 1});
  d.act("Select all");
  const Camera camera = first.camera;

  paintIn(second, {2, 2});
  d.click({3, 2});
  d.act("Zoom in");
  d.act("Undo");
  d.act("Undo");
  EXPECT_EQ(d.map(), blankMap({7, 4}));
  EXPECT_TRUE(selectionOf(second.open)->empty());

  ASSERT_TRUE(activateTab(first));
  EXPECT_EQ(std::tuple(d.map(), d.steps(), first.camera), std::tuple(painted, 1, camera));
  EXPECT_EQ(selectionOf(first.open)->size(), 25);
  EXPECT_EQ(second.open.document.history().size(), 2);
}

TEST_F(Tabs, AStrokeThatIsUnderWayEndsInTheTabWhereItBegan) {
  d.press({1, 1});
  ASSERT_TRUE(activateTab(second));
  d.moveTo({2, 2});
  d.release();
  EXPECT_EQ(first.open.document.history().size(), 1);
  EXPECT_EQ(d.map(), blankMap({7, 4}));
}

TEST_F(Tabs, EachHasARecoveryCopyAndASaveRemovesOnlyItsOwn) {
  const Map one = paintIn(first, {1, 1});
  const Map two = paintIn(second, {2, 2});
  d.wait(2);
  EXPECT_THAT(copiesIn(d.folder / "recovery"), UnorderedElementsAre(one, two));
  d.saveAs(d.folder / "two.hexmap");
  d.wait(2);
  EXPECT_EQ(copiesIn(d.folder / "recovery"), std::vector{one});
}

TEST_F(Tabs, AJobEndsInTheTabThatStartedItWhileAnotherIsInUse) {
  Executor none(0);
  runEdit(first, settingTheSeed(77), [](Tab& done) {
    chooseTool(done, "river");
    openDialog(done, MessageDialog{"Done", "in the first"});
  });
  const Map two = paintIn(second, {2, 2});
  while (none.runOne()) tick(d.editor, d.editor.now);

  EXPECT_EQ(first.open.document.map().style.seed, 77);
  EXPECT_EQ(std::tuple(d.map(), d.steps(), d.promptText()), std::tuple(two, 1, ""));
  EXPECT_EQ(chosenTool(second).id, "brush");
  ASSERT_TRUE(activateTab(first));
  EXPECT_EQ(d.promptText(), "Done: in the first");
}

TEST_F(Tabs, AMessageFromAJobWaitsUntilItsTabIsShown) {
  runJob(second, "Working", [](const Progress&) -> TabCallback { return [](Tab& done) { notify(done, "Ready"); }; });
  finishJob(second);
  d.wait(20);
  EXPECT_EQ(first.notice.text, "");
  ASSERT_TRUE(activateTab(second));
  d.wait(1);
  EXPECT_EQ(second.notice.text, "Ready");
}

TEST_F(Tabs, ASaveMarksOnlyItsOwnMapAsSaved) {
  d.saveAs(d.folder / "one.hexmap");
  const Map one = paintIn(first, {1, 1});
  Executor none(0);
  save(first);
  paintIn(second, {2, 2});
  while (none.runOne()) tick(d.editor, d.editor.now);
  EXPECT_EQ(mapFromFile(d.folder / "one.hexmap"), one);
  EXPECT_FALSE(first.open.document.modified());
  EXPECT_TRUE(second.open.document.modified());
  EXPECT_FALSE(second.open.file.origin.owned);
}

TEST_F(Tabs, ASecondJobIsRefusedWithAMessageButAnotherTabMayRunItsOwn) {
  runEdit(first, settingTheSeed(11));
  runEdit(first, settingTheSeed(22));
  EXPECT_THAT(first.notice.text, HasSubstr(R"("Seed 22" was not started, because "Seed 11" is still running)"));
  dropPath(first, d.folder / "dropped.hexmap");
  EXPECT_THAT(first.notice.text, HasSubstr("the dropped file\" was not started"));
  runEdit(second, settingTheSeed(33));
  finishJob(first);
  finishJob(second);
  EXPECT_EQ(first.open.document.map().style.seed, 11);
  EXPECT_EQ(second.open.document.map().style.seed, 33);
}

TEST_F(Tabs, QuitAsksAboutEachUnsavedMapAndCancelKeepsEveryCopy) {
  const Map one = paintIn(first, {1, 1});
  const Map two = paintIn(second, {2, 2});
  d.act("Quit");
  EXPECT_TRUE(isActive(first));
  d.answer("Discard changes");
  EXPECT_TRUE(isActive(second));
  d.answer("Cancel");
  d.wait(2);
  EXPECT_FALSE(d.editor.finished);
  EXPECT_THAT(copiesIn(d.folder / "recovery"), UnorderedElementsAre(one, two));

  d.act("Quit");
  d.answer("Discard changes");
  d.answer("Save");
  d.chooseFile(d.folder / "two.hexmap");
  EXPECT_TRUE(d.editor.finished);
  EXPECT_EQ(terminate(d.editor), Path());
  EXPECT_EQ(mapFromFile(d.folder / "two.hexmap"), two);
  EXPECT_THAT(copiesIn(d.folder / "recovery"), testing::IsEmpty());
}

TEST_F(Tabs, QuitWaitsForASaveInATabThatIsNotShown) {
  d.saveAs(d.folder / "one.hexmap");
  const Map one = paintIn(first, {1, 1});
  Executor none(0);
  save(first);
  ASSERT_TRUE(activateTab(second));
  quit(d.editor);
  EXPECT_FALSE(d.editor.finished);
  while (none.runOne()) tick(d.editor, d.editor.now);
  EXPECT_TRUE(d.editor.finished);
  EXPECT_EQ(mapFromFile(d.folder / "one.hexmap"), one);
}

TEST_F(Tabs, AForcedEndFinishesASaveAndKeepsTheOtherMapsWork) {
  Tab& third = addTab(d.editor, blankMap({3, 6}));
  d.saveAs(d.folder / "one.hexmap");
  const Map one = paintIn(first, {1, 1});
  save(first);
  const Map two = paintIn(second, {2, 2});
  const Map three = paintIn(third, {1, 3});
  EXPECT_EQ(terminate(d.editor), d.folder / "recovery");
  EXPECT_EQ(mapFromFile(d.folder / "one.hexmap"), one);
  EXPECT_THAT(copiesIn(d.folder / "recovery"), UnorderedElementsAre(two, three));
}

TEST_F(Tabs, NoOtherMapComesOnTheScreenWhilePlayersWatch) {
  paintIn(second, {2, 2});
  ASSERT_TRUE(activateTab(first));
  setViewMode(first, ViewMode::kPresentation);
  EXPECT_FALSE(activateTab(second));
  quit(d.editor);
  EXPECT_TRUE(isActive(first));
  EXPECT_FALSE(d.editor.finished);
  EXPECT_THAT(first.notice.text, HasSubstr("Leave the players' view"));
}

TEST_F(Tabs, TheSameEditOfTheSameMapGetsAnotherUidInEachTab) {
  std::set<Uid> uids;
  for (Tab* tab : {&first, &addTab(d.editor, blankMap({5, 5})), &addTab(d.editor, blankMap({5, 5}))}) {
    Document& document = tab->open.document;
    document.apply("Add place", placeMarkers(document.map(), CellSet(rectOf({1, 1}))).value());
    uids.insert((*document.map().markers)[0].uid);
  }
  EXPECT_EQ(uids.size(), 3);
}

}  // namespace
}  // namespace hexmap::test
