#include "map/validate.h"

#include <cmath>

#include <gmock/gmock.h>

#include "map/builtin.h"
#include "map/map.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

TEST(Validate, NamesEachPromiseThatAMapBreaks) {
  const auto changed = [](const std::function<void(Map&)>& change) {
    Map map = blankMap({40, 20});
    change(map);
    return map;
  };
  const Map blank = blankMap({40, 20});
  const std::vector<std::pair<Map, std::string>> cases{
      {withCell(blank, {33, 17}, {9}), "cell 33,17 has a terrain that is not in the palette"},
      {withCell(blank, {3, 3}, {.river = 7}), "out of range"},
      {withCell(blank, {15, 3}, {.roads = 2}), "a road that its neighbour lacks"},
      {changed([](Map& map) { map.markers = Markers{{{40, 0}}}; }), "off the map"},
      {changed([](Map& map) { map.palette = Palette(); }), "the palette is empty"},
      {changed([](Map& map) { map.style.solidFactor = NAN; }), "solidFactor"},
      {changed([](Map& map) { map.data = UserData{{{"a", "1"}, {"a", "2"}}}; }), "repeated"}};
  for (const auto& [map, message] : cases) {
    const Result<> valid = validate(map);
    EXPECT_THAT(valid ? "" : valid.error(), testing::HasSubstr(message));
  }
  EXPECT_TRUE(validate(withCell(blank, {39, 3}, {.roads = 2}))) << "a road may leave the map";
}

}  // namespace
}  // namespace hexmap::test
