#include <gtest/gtest.h>

#include "editor/commands/review_commands.h"
#include "exchange/native.h"
#include "map/builtin.h"
#include "support/driver.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

Map mapWithConflictAt(Offset cell) {
  Map map = blankMap({10, 10});
  map.conflicts = MergeConflicts{{"both painted it", CellSet(rectOf(cell))}};
  return map;
}

CellSet conflictsShown(Driver& d) {
  d.wait(0.25);
  const ChangeListReview* review = shownReview(d.tab().open);
  return review != nullptr && review->conflicts ? *review->cells : CellSet();
}

TEST(Conflicts, StayListedOnTheirCellsThroughAWrapAResizeAndItsUndo) {
  Driver d(mapWithConflictAt({4, 5}));
  EXPECT_EQ(conflictsShown(d), CellSet(rectOf({4, 5})));
  d.act("East meets west");
  EXPECT_EQ(conflictsShown(d), CellSet(rectOf({4, 5})));
  d.submit("Resize...", {{"west", 2}, {"north", -2}});
  EXPECT_EQ(conflictsShown(d), CellSet(rectOf({6, 3})));
  d.act("Undo");
  EXPECT_EQ(conflictsShown(d), CellSet(rectOf({4, 5})));
}

TEST(Conflicts, StayOnTheirCellsInAnExportedPart) {
  const Scratch folder;
  const Path part = folder / "part.hexmap";
  ASSERT_TRUE(saveMap(nativeFormat(), {mapWithConflictAt({4, 5}), {{2, 4}, {9, 10}}}, part, {}));
  EXPECT_EQ(mapFromFile(part).conflicts->at(0).cells, CellSet(rectOf({2, 1})));
}

TEST(Conflicts, AreListedAgainOnceAComparisonIsClosed) {
  Driver d(mapWithConflictAt({4, 5}));
  d.wait(0.25);
  d.act("Compare with an earlier version...");
  d.chooseFile(writeText(d.folder / "earlier.hexmap", bytesOf(rollingMap(10, 10))));
  EXPECT_TRUE(conflictsShown(d).empty());
  closeReview(d.tab().open);
  EXPECT_EQ(conflictsShown(d), CellSet(rectOf({4, 5})));
}

}  // namespace
}  // namespace hexmap::test
