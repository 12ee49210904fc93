#include "team/merge.h"

#include <gmock/gmock.h>

#include "edit/field_edit.h"
#include "editor/displayed_map.h"
#include "format/hexmap_format.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "map/layers.h"
#include "map/players/players.h"
#include "map/reframe.h"
#include "map/validate.h"
#include "support/driver.h"
#include "support/property.h"
#include "team/diff.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;

std::string textsOf(const auto& lines) {
  std::string all;
  for (const auto& line : lines) all += line.text + "\n";
  return all;
}

/// Any values in every layer but the roads, and in every field.
Map withCellsScrambled(Map map, const CellSet& cells, unsigned seed) {
  const auto pick = [&](Offset at, int least, int greatest, int salt) {
    return least + static_cast<int>(hashOf(at.col, at.row, seed + salt) % (greatest - least + 1));
  };
  map.grid = changeCells(map.grid, cells, [&](Offset at, HexCell& cell) {
    for (int salt = 0; const CellLayer& layer : kLayers) {
      if (layer.name != "roads" && layer.name != "absent")
        layer.set(cell, pick(at, layer.min,
                             layer.name == "terrain" ? static_cast<int>(map.palette->size()) - 1 : layer.max, ++salt));
    }
  });
  for (int index = 0; index < std::ssize(*map.fields); ++index) {
    Field field = (*map.fields)[index];
    field.cells = changeCells(field.cells, cells, [&](Offset at, FieldValue& value) {
      value = static_cast<FieldValue>(pick(at, field.least(), field.greatest(), 99));
    });
    map = replaceField(map, index, field);
  }
  return map;
}

/// Twins that differ in nothing that shows could not be told apart once they have moved.
Map withDistinctTerrains(Map map) {
  Palette palette = *map.palette;
  for (std::size_t i = 0; i < palette.size(); ++i) palette[i].name += std::to_string(i);
  map.palette = palette;
  return map;
}

TEST(Merge, EditsToDifferentCellsAlwaysMergeToBoth) {
  forRandomCases(300, [](Random& random) {
    const Map base = withDistinctTerrains(randomGame(random, 24));
    std::array<CellSet, 3> cells;
    forEachIn(base.grid.bounds(), [&](Offset at) { cells[between(random, 0, 2)].insert(at); });
    const int last = static_cast<int>(base.palette->size()) - 1;
    const auto reorder = [from = between(random, 0, last), to = between(random, 0, last)](const Map& map) {
      return moveEntry(map, from, to);
    };
    const Map one = withCellsScrambled(base, cells[0], 1000);
    const Map other = reorder(withCellsScrambled(base, cells[1], 2000));
    const Map both = reorder(withCellsScrambled(one, cells[1], 2000));
    for (const MergeResult& merged : {mergeMaps(base, one, other), mergeMaps(base, other, one)})
      CLAIM(merged.conflicts.empty() && merged.map == both);
  });
}

TEST(Merge, FollowsAResizeOnEitherSide) {
  forRandomCases(150, [](Random& random) {
    Map base =
        withWrap(withDistinctTerrains(between(random, 0, 1) == 0 ? randomGame(random, 24) : randomTerrain(random, 24)),
                 false)
            .value();
    const Offset end = base.grid.bounds().end;
    if (std::min(end.col, end.row) < 12) return;
    const CellRect frame{{between(random, -5, 3), between(random, -5, 3)},
                         {end.col + between(random, -3, 5), end.row + between(random, -3, 5)}};
    const Map edited = withCellsScrambled(base, CellSet(grown(base.grid.bounds(), -3)), 7);
    const Map resized = reframe(base, frame).value();
    for (const MergeResult& merged : {mergeMaps(base, edited, resized), mergeMaps(base, resized, edited)}) {
      CLAIM(merged.conflicts.empty());
      CLAIM(merged.map == reframe(edited, frame).value());
    }
  });
}

TEST(Merge, AnyThreeMapsGiveAValidOne) {
  forRandomCases(300, [](Random& random) {
    const Map base = randomGame(random, 9);
    const Map ours = between(random, 0, 1) == 0 ? randomGame(random, 9) : withOtherSecrets(base, random);
    const MergeResult both =
        mergeMaps(base, ours, between(random, 0, 1) == 0 ? randomGame(random, 9) : withOtherSecrets(base, random));
    const Map merged = withConflictsListed(both);
    CLAIM(validate(merged).has_value());
    CLAIM(readHexmap(bytesOf(merged)).has_value());
  });
}

TEST(Merge, LayersOfOneCellMergeAndAConflictKeepsOurs) {
  const Map base = blankMap({8, 8});
  const Map ours =
      withCell(withCell(withCell(base, {1, 1}, {.terrain = 2}), {5, 5}, {.elevation = 3}), {6, 5}, {.elevation = 3});
  const Map theirs =
      withCell(withCell(withCell(base, {1, 1}, {.elevation = 4}), {5, 5}, {.water = 1}), {6, 5}, {.elevation = 1});
  const MergeResult merged = mergeMaps(base, ours, theirs);
  EXPECT_EQ(merged.map, withCell(ours, {1, 1}, {.terrain = 2, .elevation = 4}));
  ASSERT_EQ(merged.conflicts.size(), 1);
  EXPECT_THAT(merged.conflicts[0].text, testing::AllOf(HasSubstr("2 hexes"), HasSubstr("water 1")));
  EXPECT_EQ(readHexmap(bytesOf(withConflictsListed(merged))).value().conflicts->at(0).cells, CellSet({{5, 5}, {7, 6}}));
  EXPECT_TRUE(forPlayers(withConflictsListed(merged)).conflicts->empty());
}

TEST(Merge, TerrainsThatBothAddOrOneRemovesKeepTheirCells) {
  const Map base = blankMap({4, 4});
  const auto added = static_cast<std::uint8_t>(base.palette->size());
  const Map ours =
      deleteEntry(deleteEntry(withCell(addEntry(base, {"lava", rgb(0xff0000)}).value(), {0, 0}, {added}), 4, 0), 3, 0);
  const Map theirs = withCell(withCell(addEntry(base, {"ice", rgb(0xffffff)}).value(), {1, 0}, {added}), {2, 0}, {3});
  const MergeResult merged = mergeMaps(base, ours, theirs);
  const auto nameAt = [&](int col) { return merged.map.palette->at(merged.map.grid.at({col, 0}).terrain).name; };
  EXPECT_THAT((std::array{nameAt(0), nameAt(1), nameAt(2)}),
              testing::ElementsAre("lava", "ice", base.palette->at(3).name));
  EXPECT_EQ(merged.map.palette->size(), added + 1);
  EXPECT_EQ(textsOf(merged.conflicts), "");
}

TEST(Merge, ARegionThatOneRemovesStaysOnlyIfTheOtherPaintsWithIt) {
  const Regions regions{{"Arn", rgb(1)}, {"Bel", rgb(2)}, {"Cor", rgb(3)}, {"Dun", rgb(4)}};
  const Map base = paintField(addField(blankMap({4, 4}), {.name = "realm", .regions = regions}).value(), 0,
                              CellSet(rectOf({0, 0})), 4);
  const MergeResult merged = mergeMaps(base, deleteRegion(deleteRegion(deleteRegion(base, 0, 0), 0, 0), 0, 0),
                                       paintField(base, 0, CellSet(rectOf({1, 0})), 2));
  const Field& field = merged.map.fields->at(0);
  EXPECT_EQ(withoutUids(*field.regions), (Regions{regions[3], regions[1]}));
  EXPECT_THAT((std::array{field.at({0, 0}), field.at({1, 0}), field.at({2, 0})}), testing::ElementsAre(1, 2, 0));
  EXPECT_EQ(textsOf(merged.conflicts), "");
}

TEST(Merge, PlacesMergePartByPart) {
  const auto with = [](Markers markers) {
    Map map = blankMap({9, 9});
    map.markers = std::move(markers);
    return map;
  };
  const Map base = with({{{1, 1}, "Keep"}, {{2, 2}, "Mill"}, {{3, 3}, "Inn"}, {{4, 4}, "Ford"}});
  const Map ours =
      with({{{1, 5}, "Keep"}, {{2, 2}, "Old mill"}, {{4, 4}, "Ford", {}, {.note = "deep"}}, {{7, 7}, "Cave"}});
  const Map theirs = with(
      {{{1, 1}, "Keep", {{{"gold", "3"}}}}, {{2, 2}, "New mill"}, {{3, 3}, "Inn"}, {{8, 8}, "Lair"}, {{7, 7}, "Cave"}});
  const MergeResult merged = mergeMaps(base, ours, theirs);
  EXPECT_THAT(withoutUids(*merged.map.markers),
              testing::UnorderedElementsAre(Marker{{1, 5}, "Keep", {{{"gold", "3"}}}}, Marker{{2, 2}, "Old mill"},
                                            ours.markers->at(2), Marker{{7, 7}, "Cave"}, Marker{{8, 8}, "Lair"}));
  EXPECT_EQ(textsOf(merged.conflicts),
            "the place \"Old mill\": both changed its name; theirs is \"New mill\"\nthe place \"Ford\": we changed it, "
            "and they removed it\n");
}

TEST(Merge, ACropNeverDropsTheOthersWorkSilently) {
  const Map base = rollingMap(20, 20);
  const Map edited = withCell(base, {18, 3}, {.elevation = 50});
  const Map cropped = reframe(base, {{}, {12, 20}}).value();
  EXPECT_EQ(mergeMaps(base, edited, cropped).map, edited);
  EXPECT_THAT(textsOf(mergeMaps(base, edited, cropped).conflicts), HasSubstr("keeps our size"));
  EXPECT_EQ(mergeMaps(base, cropped, edited).map, cropped);
  EXPECT_THAT(textsOf(mergeMaps(base, cropped, edited).conflicts), HasSubstr("we cropped off"));
  const Map blank = blankMap({9, 9});
  EXPECT_THAT(textsOf(mergeMaps(blank, withCell(blank, {1, 1}, {2}), blankMap({12, 9})).conflicts),
              HasSubstr("nothing tells"));
}

TEST(Merge, ACropThatIsRefusedTakesNoPlaces) {
  Map base = rollingMap(20, 20);
  base.markers = Markers{{{15, 5}, "Keep"}, {{2, 2}, "Mill"}};
  base = withUids(base);
  const Map edited = withCell(base, {18, 3}, {.elevation = 50});
  EXPECT_EQ(mergeMaps(base, edited, reframe(base, {{}, {12, 20}}).value()).map, edited);
}

TEST(Merge, WorkOnAddedHexesIsNotCroppedOffSilently) {
  const Map base = rollingMap(20, 20);
  const Map wider = reframe(base, {{}, {30, 20}}).value();
  const Map edited = withCell(wider, {25, 15}, {.elevation = 50});
  const Map cropped = reframe(base, {{}, {20, 12}}).value();
  EXPECT_EQ(mergeMaps(base, wider, cropped).map, reframe(base, {{}, {30, 12}}).value());
  EXPECT_EQ(mergeMaps(base, edited, cropped).map, edited);
  EXPECT_THAT(textsOf(mergeMaps(base, cropped, edited).conflicts), HasSubstr("we cropped off"));
}

TEST(Merge, ItAndTheDifferenceCanBeCancelledEarlyAndLate) {
  const Map base = rollingMap(40, 40);
  const Map ours = withCell(base, {3, 3}, {.elevation = 50});
  const Map theirs = withCell(base, {3, 3}, {.elevation = 60});
  for (const double from : {0.0, 0.3, 0.6}) {
    const Progress cancel = [from](double share) {
      if (share >= from && share < from + 0.2) throw std::runtime_error("cancelled");
    };
    EXPECT_THROW(mergeMaps(base, ours, theirs, cancel), std::runtime_error) << from;
    EXPECT_THROW(differenceBetween(base, ours, cancel), std::runtime_error) << from;
  }
}

TEST(Diff, IsEmptyOnlyForEqualMaps) {
  forRandomCases(200, [](Random& random) {
    const Map map = randomGame(random, 12);
    const Map other = withOtherSecrets(map, random);
    CLAIM(differenceBetween(map, map).changes.empty());
    CLAIM(differenceBetween(map, other).changes.empty() == (map == other));
  });
}

TEST(Diff, AReorderedPaletteAndAResizeChangeNoCell) {
  const Map earlier = rollingMap(20, 20);
  const Map later = moveEntry(
      reframe(withCell(earlier, {4, 4}, {earlier.grid.at({4, 4}).terrain, 60}), {{-3, -1}, {20, 20}}).value(), 0, 3);
  const MapDifference difference = differenceBetween(earlier, later);
  EXPECT_THAT(difference.counts, testing::ElementsAre(std::pair("elevation", 1)));
  EXPECT_THAT(textsOf(difference.changes),
              testing::AllOf(HasSubstr("3 hexes in the west and 1 in the north"), HasSubstr("reordered")));
  EXPECT_EQ(difference.changes.back().cells, CellSet(rectOf({7, 5})));
}

TEST(Review, TheEditorMergesStepsThroughConflictsAndCompares) {
  const Map base = blankMap({30, 30});
  const Map ours = withCell(withCell(base, {2, 2}, {1}), {25, 25}, {1});
  Driver d(ours);
  const Path start = writeText(d.folder / "base.hexmap", bytesOf(base));
  d.act("Merge another's changes...");
  d.chooseFile(start);
  d.chooseFile(writeText(d.folder / "theirs.hexmap",
                         bytesOf(withCell(withCell(withCell(base, {2, 2}, {2}), {25, 25}, {2}), {9, 9}, {3}))));
  d.wait(0.1);
  EXPECT_EQ(displayedMapOf(d.tab()).overlays.reached->size(), 2);
  d.key("G", kCtrl);
  d.key("G", kCtrl);
  EXPECT_EQ(*displayedMapOf(d.tab()).overlays.blocked, CellSet(rectOf({25, 25})));
  EXPECT_EQ(cellAt({}, planOf(d.tab().camera.target)), (Offset{25, 25}));
  d.act("Keep ours for this conflict");
  d.act("Keep ours for this conflict");
  EXPECT_EQ(d.map(), withCell(ours, {9, 9}, {3}));

  d.act("Compare with an earlier version...");
  d.chooseFile(start);
  EXPECT_EQ(displayedMapOf(d.tab()).overlays.reached->size(), 3);
  d.key("F6");
  EXPECT_TRUE(displayedMapOf(d.tab()).overlays.reached->empty());
}

}  // namespace
}  // namespace hexmap::test
