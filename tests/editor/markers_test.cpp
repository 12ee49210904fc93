#include <gmock/gmock.h>

#include "edit/marker_edit.h"
#include "editor/labels.h"
#include "editor/tools/shared_options.h"
#include "map/builtin.h"
#include "support/driver.h"

namespace hexmap::test {
namespace {

std::vector<std::string> namesOf(const Map& map) {
  std::vector<std::string> names(map.markers->size());
  std::ranges::transform(*map.markers, names.begin(), &Marker::name);
  return names;
}

TEST(Markers, TheChosenOneStaysChosenThroughUndo) {
  Driver d(blankMap({9, 3}));
  d.key("K");
  for (const int col : {1, 3, 5, 1}) d.click({col, 1});
  d.key("Delete");
  d.click({5, 1});
  d.act("Undo");
  d.key("Delete");
  EXPECT_THAT(namesOf(d.map()), testing::ElementsAre("Place 1", "Place 2"));
}

TEST(Markers, TwinsShareTheirNameAndPropertiesAndGoTogether) {
  Map map = blankMap({21, 21});
  map.markers = Markers{{{6, 10}, "Mine", {{{"ore", "500"}}}}};
  Driver d(map);
  d.act("3-fold rotation");
  d.key("K");
  const Symmetry symmetry = symmetryOf(toolView(d.tab()));
  d.click(toOffset({}, symmetry.image(toAxial({}, {6, 10}), {2})));
  ASSERT_THAT(namesOf(d.map()), testing::ElementsAre("Mine", "Mine", "Mine"));
  EXPECT_EQ(d.map().markers->back().data, map.markers->at(0).data);
  d.key("Delete");
  d.click({8, 8});
  EXPECT_THAT(namesOf(d.map()), testing::ElementsAre("Place 1", "Place 1", "Place 1"));
}

TEST(Markers, AnEditReachesTheTwinsAndLeavesWhatIsTheirOwn) {
  Map map = blankMap({9, 9});
  map.markers =
      Markers{{{2, 4}, "West", {{{"player", "1"}, {"old", "0"}}}}, {{6, 4}, "East", {{{"player", "2"}, {"old", "0"}}}}};
  const std::vector<int> mirror = withTwins(map, std::array{0}, {SymmetryKind::kEastWest, {}, {4, 4}});
  map = replaceMarker(map, 0, {{2, 4}, "West", {{{"player", "1"}, {"gold", "9"}}}}, mirror);
  map = replaceMarker(map, 0, {{2, 4}, "Start", {{{"team", "1"}, {"gold", "9"}}}}, mirror);
  EXPECT_EQ(map.markers->at(1), (Marker{{6, 4}, "Start", {{{"team", "2"}, {"gold", "9"}}}}));
}

}  // namespace
}  // namespace hexmap::test
