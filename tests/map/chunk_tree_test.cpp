#include <gmock/gmock.h>

#include "map/cell_set.h"
#include "map/chunk_tree_members.h"
#include "map/grid_edit.h"

namespace hexmap::test {
namespace {

struct Greatest {
  std::int16_t value = INT16_MIN;

  void include(std::int16_t cell) { value = std::max(value, cell); }
  void include(Greatest other) { include(other.value); }
};

TEST(ChunkTree, HoldsOtherKindsOfCellAndSharesEveryBlankChunk) {
  using Numbers = ChunkTree<std::int16_t, Greatest>;
  const Numbers blank({kMaxMapSide, kMaxMapSide});
  const auto with = [](const Numbers& numbers, std::int16_t value) {
    return changeCells(numbers, CellSet(rectOf({4000, 70})), [value](Offset, std::int16_t& cell) { cell = value; });
  };
  const Numbers painted = with(blank, 500);
  EXPECT_EQ(painted.at({4000, 70}), 500);
  EXPECT_EQ(painted.extent().value, 500);
  EXPECT_EQ(painted.extentIn({{}, {900, 900}}).value, 0);
  EXPECT_EQ(painted.unsharedChunks(blank), std::vector{chunkOf({4000, 70})});
  EXPECT_THAT(with(painted, 0).unsharedChunks(blank), testing::IsEmpty());
}

}  // namespace
}  // namespace hexmap::test
