#include "map/members/placed_list.h"

#include <gmock/gmock.h>

#include "support/property.h"

namespace hexmap::test {
namespace {

TEST(PlacedList, BehavesLikeAVectorAndSharesWhatDidNotChange) {
  forRandomCases(20, [](Random& random) {
    constexpr CellRect kBounds{{}, {40, 40}};
    Markers expected;
    MarkerList list;
    for (int step = 0, made = 0; step < 12; ++step) {
      Markers added(between(random, 1, 200));
      for (Marker& marker : added) marker = {.cell = cellIn(random, kBounds), .uid = {std::to_string(made++)}};
      expected.insert(expected.end(), added.begin(), added.end());
      list = list.appended(added);

      const int index = between(random, 0, static_cast<int>(expected.size()) - 1);
      const MarkerList before = list;
      expected[index].name += "x";
      list = list.changed(std::array{index}, [](int, Marker& marker) { marker.name += "x"; });
      CLAIM(list.indicesChangedSince(before) == std::vector{index});
      CLAIM(list.indicesNotSharedWith(before).size() <= 128);
      CLAIM(list.indexOf(expected[index].uid) == index);

      const CellRect gone = grown(rectOf(cellIn(random, kBounds)), 9);
      const std::size_t found = list.indicesIn(gone).size();
      CLAIM(found == std::erase_if(expected, [&](const Marker& marker) { return gone.contains(marker.cell); }));
      list = list.without([&](int, const Marker& marker) { return gone.contains(marker.cell); });
      CLAIM(list.toVector() == expected && list == MarkerList(expected));
    }
  });
}

}  // namespace
}  // namespace hexmap::test
