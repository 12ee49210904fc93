#include <set>

#include <gmock/gmock.h>

#include "map/builtin.h"
#include "map/grid_edit.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

TEST(Grid, AnEditLeavesSnapshotsAloneAndSharesTheRest) {
  const Map before = blankMap({kMaxMapSide, kMaxMapSide});
  const Map after = withCell(before, {4095, 4000}, {.elevation = 9});
  EXPECT_EQ(before.grid.at({4095, 4000}).level(), 0);
  EXPECT_EQ(after.grid.at({4095, 4000}).level(), 9);
  EXPECT_EQ(before.grid.unsharedChunks(after.grid).size(), 1);
  EXPECT_EQ(changedRects(before.grid, after.grid), std::vector{rectOf({4095, 4000})});
  EXPECT_EQ(after.grid.levels(), (ElevationRange{0, 9}));
  EXPECT_TRUE(withCell(before, {7, 7}, {}).grid.unsharedChunks(before.grid).empty());
}

TEST(Grid, LevelsIgnoreSlotsBeyondTheEdge) {
  const HexGrid grid = makeGrid({17, 3}, [](Offset) { return HexCell{.elevation = 5}; });
  EXPECT_EQ(grid.levels(), (ElevationRange{5, 5}));
}

TEST(Grid, SizesPastTheLimitAreRefusedWithBoth) {
  EXPECT_TRUE(checkMapSize(1, 4096));
  EXPECT_FALSE(checkMapSize(0, 5));
  EXPECT_THAT(checkMapSize(4097, 3).error(),
              testing::AllOf(testing::HasSubstr("4097 x 3"), testing::HasSubstr("4096")));
}

TEST(CellSet, BehavesAsASetOfCells) {
  forRandomCases(20, [](Random& random) {
    const CellRect all{{0, 0}, {40, 40}};
    const CellRect rect = around(rectOf(cellIn(random, all)), rectOf(cellIn(random, all)));
    CellSet scattered;
    std::set<Offset> plain;
    for (int i = 0; i < 200; ++i) scattered.insert(*plain.insert(cellIn(random, all)).first);
    const CellSet block(rect);
    CLAIM(block.bounds() == rect);
    CLAIM(scattered.size() == static_cast<int>(plain.size()));
    const CellSet either = scattered | block;
    const CellSet both = scattered & block;
    const CellSet rest = scattered - block;
    forEachIn(all, [&](Offset cell) {
      CLAIM(either.contains(cell) == (plain.contains(cell) || rect.contains(cell)));
      CLAIM(both.contains(cell) == (plain.contains(cell) && rect.contains(cell)));
      CLAIM(rest.contains(cell) == (plain.contains(cell) && !rect.contains(cell)));
    });
    CLAIM((block - either).empty());
  });
}

}  // namespace
}  // namespace hexmap::test
