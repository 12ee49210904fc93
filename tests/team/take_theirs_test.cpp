#include "team/take_theirs.h"

#include <gmock/gmock.h>

#include "edit/field_edit.h"
#include "edit/marker_edit.h"
#include "format/hexmap_format.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "map/members/uids.h"
#include "map/reframe.h"
#include "support/driver.h"
#include "support/property.h"
#include "team/merge.h"

namespace hexmap::test {
namespace {

/// Changes some of each kind of thing in a map, so that two such edits have conflicts of each kind.
Map withDisputedEdits(Map map, Random& random) {
  const auto word = [&] { return std::to_string(between(random, 1, 3)); };
  const CellSet cells = cellsWhere(map.grid.bounds(), [&](Offset) { return between(random, 0, 2) == 0; });
  const int level = between(random, 50, 52);
  const int terrain = between(random, 0, 3);
  map.grid = changeCells(map.grid, cells, [&](Offset, HexCell& cell) {
    cell.setLevel(level);
    cell.terrain = terrain;
  });
  for (int field = 0; field < std::ssize(*map.fields); ++field)
    map = paintField(map, field, cells, between(random, 0, std::min(3, (*map.fields)[field].greatest())));
  Palette palette = *map.palette;
  palette[0].name = "terrain " + word();
  palette[2].colour = rgb(between(random, 1, 3));
  map.palette = palette;
  Markers places = map.markers->toVector();
  for (Marker& place : places) {
    place.name = "place " + word();
    place.cell = cellIn(random, map.grid.bounds());
    place.details.note = word();
    place.data.properties = {{"gold", word()}};
  }
  map.markers = places;
  map.rules.climb = between(random, 5, 7);
  map.scale = {1, word()};
  map.data = UserData{{{"author", word()}}};
  return map;
}

Map mergedAndReopened(const Map& base, const Map& ours, const Map& theirs) {
  return readHexmap(bytesOf(withConflictsListed(mergeMaps(base, ours, theirs)))).value();
}

TEST(TakeTheirs, ForEveryConflictGivesWhatTheirOwnMergeWould) {
  int conflicts = 0;
  forRandomCases(100, [&](Random& random) {
    Map base = randomGame(random, 6);
    base.fog = {};
    const Map ours = withDisputedEdits(base, random);
    const Map theirs = withDisputedEdits(base, random);
    Map map = mergedAndReopened(base, ours, theirs);
    for (; !map.conflicts->empty(); ++conflicts) map = takeTheirs(map, 0).value();
    // NOLINTNEXTLINE(readability-suspicious-call-argument): the sides are swapped on purpose.
    CLAIM(bytesOf(map) == bytesOf(mergeMaps(base, theirs, ours).map));
  });
  EXPECT_GT(conflicts, 500);
}

TEST(TakeTheirs, FollowsAResizeAndBringsBackOrRemovesAPlace) {
  const Map base = withUids(addMarkers(rollingMap(9, 9), {{{1, 1}, "Keep"}, {{2, 2}, "Mill"}}).value());
  const auto keepOnly = [&](int index) {
    const Map noted = changeMarkers(base, std::array{index}, [](Marker& place) { place.details.note = "Haunted"; });
    return withCell(deleteMarkers(noted, std::array{1 - index}), {4, 4}, {.elevation = std::int8_t(20 + index)});
  };
  const CellRect frame{{-2, -2}, {9, 9}};
  Map map = reframe(mergedAndReopened(base, keepOnly(0), keepOnly(1)), frame).value();
  ASSERT_EQ(map.conflicts->size(), 3);
  while (!map.conflicts->empty()) map = takeTheirs(map, 0).value();
  EXPECT_EQ(map, reframe(keepOnly(1), frame).value());
}

TEST(TakeTheirs, IsOneUndoStepInTheEditor) {
  const Map base = withUids(blankMap({9, 9}));
  const Map theirs = withCell(base, {2, 2}, {.terrain = 2});
  const Map merged = mergedAndReopened(base, withCell(base, {2, 2}, {.terrain = 1}), theirs);
  Driver d(merged);
  d.wait(0.1);
  d.key("G", kCtrl);
  d.act("Take theirs for this conflict");
  EXPECT_EQ(d.map(), theirs);
  d.act("Undo");
  EXPECT_EQ(d.map(), merged);
}

}  // namespace
}  // namespace hexmap::test
