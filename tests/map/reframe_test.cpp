#include "map/reframe.h"

#include <mutex>
#include <set>

#include <gmock/gmock.h>

#include "map/builtin.h"

namespace hexmap::test {
namespace {

TEST(Reframe, ReportsItsProgressWhileItMovesFields) {
  Map map = blankMap({64, 64});
  map.fields = Fields{Field{.name = "ore", .kind = FieldKind::kNumber, .cells = FieldCells(map.grid.shape(), 7)}};
  std::mutex mutex;
  std::multiset<double> shares;
  const Result<Map> framed = reframe(map, {{1, 1}, {64, 64}}, {}, [&](double share) {
    const std::scoped_lock lock(mutex);
    shares.insert(share);
  });
  EXPECT_EQ(framed.value().fields->at(0).at({62, 62}), 7);
  EXPECT_GE(shares.count(0.5), 2) << "as the grid ends, and as the field begins";
  EXPECT_EQ(*shares.rbegin(), 1);
}

}  // namespace
}  // namespace hexmap::test
