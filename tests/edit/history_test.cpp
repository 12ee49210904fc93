#include <gmock/gmock.h>

#include "edit/document.h"
#include "map/builtin.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

void raiseCorner(Document& document, std::int8_t level) {
  document.apply("Raise", withCell(document.map(), {0, 0}, {.elevation = level}));
}

TEST(Document, ModifiedMeansAnotherStateThanTheSavedOne) {
  Document document(blankMap({4, 4}));
  raiseCorner(document, 1);
  EXPECT_TRUE(document.modified());
  document.moveTo(0);
  EXPECT_FALSE(document.modified());
  document.moveTo(1);
  document.setSaved(document.history().state());
  EXPECT_FALSE(document.modified());
  document.moveTo(0);
  EXPECT_TRUE(document.modified());
  raiseCorner(document, 2);
  EXPECT_TRUE(document.modified()) << "as many steps as were saved, but other ones";
}

TEST(Document, AnEditThatChangesNothingLeavesNoStepAndKeepsRedo) {
  Document document(blankMap({4, 4}));
  raiseCorner(document, 1);
  document.moveTo(0);
  raiseCorner(document, 0);
  EXPECT_FALSE(document.modified());
  EXPECT_EQ(document.history().size(), 1);
}

TEST(Document, HistoryDropsItsOldestStepsButNeverTheLast) {
  Document document(blankMap({4, 4}), 0, 10'000);
  for (std::int8_t level = 1; level <= 20; ++level) raiseCorner(document, level);
  EXPECT_LE(document.history().bytes(), 10'000);
  const int kept = document.history().size();
  document.moveTo(0);
  EXPECT_EQ(document.map().grid.at({0, 0}).level(), 20 - kept);
  EXPECT_TRUE(document.modified());

  Document tiny(blankMap({4, 4}), 0, 1);
  raiseCorner(tiny, 1);
  raiseCorner(tiny, 2);
  tiny.moveTo(0);
  EXPECT_EQ(tiny.map().grid.at({0, 0}).level(), 1);
}

}  // namespace
}  // namespace hexmap::test
