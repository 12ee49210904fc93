#include <gmock/gmock.h>

#include "edit/document.h"
#include "edit/marker_edit.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/tool_commands.h"
#include "format/hexmap_format.h"
#include "map/builtin.h"
#include "map/members/uids.h"
#include "support/driver.h"
#include "team/diff.h"
#include "team/merge.h"

namespace hexmap::test {
namespace {

Map withPlaceChanged(const Map& map, int index, const std::function<void(Marker&)>& change) {
  return changeMarkers(map, std::array{index}, change);
}

/// The map after an edit in an editor with this seed, a save and a load.
Map editedAndSaved(const Map& map, std::uint64_t uidSeed, const std::function<Map(const Map&)>& edit) {
  Document document(map, uidSeed);
  document.apply("Edit", edit(document.map()));
  return readHexmap(bytesOf(document.map())).value();
}

TEST(Identity, APlaceThatWasRenamedAndMovedIsStillOnePlace) {
  const Map base = withUids(addMarkers(blankMap({9, 9}), {{{1, 1}, "Keep"}, {{2, 2}, "Mill"}}).value());
  const auto renameAndMove = [](Marker& place) { std::tie(place.name, place.cell) = std::pair("Ruin", Offset{7, 7}); };
  const auto writeNote = [](Marker& place) { place.details.note = "Haunted"; };
  const Map ours = withPlaceChanged(base, 0, renameAndMove);
  const Map theirs = withPlaceChanged(base, 0, writeNote);
  // NOLINTNEXTLINE(readability-suspicious-call-argument): the sides are swapped on purpose.
  for (const MergeResult& merged : {mergeMaps(base, ours, theirs), mergeMaps(base, theirs, ours)}) {
    EXPECT_TRUE(merged.conflicts.empty());
    EXPECT_EQ(merged.map, withPlaceChanged(ours, 0, writeNote));
  }
  for (const MapDiffEntry& change : differenceBetween(base, ours).changes)
    EXPECT_THAT(change.text, testing::Not(testing::AnyOf(testing::HasSubstr("added"), testing::HasSubstr("removed"))));
}

TEST(Identity, TwoPlacesThatSwapTheirNamesKeepTheirOwnNotes) {
  const Map base = withUids(addMarkers(blankMap({9, 9}), {{{1, 1}, "Keep"}, {{1, 1}, "Mill"}}).value());
  const Map ours =
      changeMarkers(base, std::array{0, 1}, [](Marker& place) { place.name = place.name == "Keep" ? "Mill" : "Keep"; });
  const auto writeNote = [](Marker& place) { place.details.note = "Haunted"; };
  EXPECT_EQ(mergeMaps(base, ours, withPlaceChanged(base, 0, writeNote)).map, withPlaceChanged(ours, 0, writeNote));
}

TEST(Identity, ATerrainThatWasRenamedAndRecolouredIsStillOneTerrain) {
  const Map base = withUids(blankMap({4, 4}));
  Palette palette = *base.palette;
  std::tie(palette[2].name, palette[2].colour) = std::pair("moss", rgb(0x010203));
  Map ours = base;
  ours.palette = palette;
  const MergeResult merged = mergeMaps(base, ours, withCell(base, {1, 1}, {.terrain = 2}));
  EXPECT_TRUE(merged.conflicts.empty());
  EXPECT_EQ(merged.map, withCell(ours, {1, 1}, {.terrain = 2}));
}

TEST(Identity, TwoEditorsNeverGiveOneUidToTwoPlaces) {
  std::set<Uid> uids;
  for (int editor = 0; editor < 2; ++editor) {
    Driver d(blankMap({9, 9}));
    chooseTool(d.tab(), "marker");
    d.click({3, 3});
    uids.insert(d.map().markers->at(0).uid);
  }
  EXPECT_EQ(uids.size(), 2);
}

TEST(Identity, ACopyOfAPlaceGetsAUidOfItsOwn) {
  Document document(addMarkers(blankMap({9, 9}), {{{1, 1}, "Keep"}}).value());
  const Marker original = document.map().markers->front();
  document.apply("Copy", addMarkers(document.map(), {original}).value());
  EXPECT_EQ(document.map().markers->front().uid, original.uid);
  EXPECT_NE(document.map().markers->back().uid, original.uid);
  EXPECT_FALSE(document.map().markers->back().uid.empty());
}

TEST(Identity, TwoCopiesOfAnOldFileThatWereMigratedAndEditedApartMergeCleanly) {
  for (const char* name : {"0.1.0/world", "0.1.0/own_keys", "0.2.0/campaign", "0.2.0/own_keys"}) {
    SCOPED_TRACE(name);
    const std::string old = textOf(dataPath(fmt::format("released/{}.hexmap", name)));
    const auto load = [&] { return readHexmap(old).value(); };
    const auto ourEdit = [](const Map& map) {
      HexCell raised = map.grid.at({1, 1});
      raised.setLevel(40);
      Map edited = withCell(map, {1, 1}, raised);
      Palette palette = *map.palette;
      std::tie(palette[0].name, palette[0].colour) = std::pair("moss", rgb(0x010203));
      edited.palette = palette;
      return changeMarkers(edited, std::vector<int>(map.markers->empty() ? 0 : 1),
                           [](Marker& place) { std::tie(place.name, place.cell) = std::pair("Ruin", Offset{0, 1}); });
    };
    const auto theirEdit = [](const Map& map) {
      const Map edited = changeMarkers(map, std::vector<int>(map.markers->empty() ? 0 : 1),
                                       [](Marker& place) { place.details.note = "Haunted"; });
      return addMarkers(edited, {{{1, 1}, "Camp"}}).value();
    };
    const Map theirs = editedAndSaved(load(), 2, theirEdit);
    const MergeResult merged = mergeMaps(load(), editedAndSaved(load(), 1, ourEdit), theirs);
    EXPECT_TRUE(merged.conflicts.empty());
    EXPECT_EQ(bytesOf(merged.map), bytesOf(ourEdit(theirs)));
  }
}

TEST(Identity, AVersionThatWasEditedWithoutUidsStillMerges) {
  const auto file = [](std::string_view places) {
    return readHexmap(fmt::format(R"({{"format": "hexmap", "version": 2, "width": 9, "height": 9,
        "palette": [{{"name": "grass", "color": "#00ff00"}}], "markers": [{}]}})",
                                  places))
        .value();
  };
  const Map base = file(R"({"col": 1, "row": 1, "name": "Keep"})");
  const Map ours = withPlaceChanged(base, 0, [](Marker& place) { place.details.note = "Haunted"; });
  const MergeResult merged = mergeMaps(base, ours, file(R"({"col": 5, "row": 1, "name": "Keep"})"));
  EXPECT_TRUE(merged.conflicts.empty());
  EXPECT_EQ(merged.map, withPlaceChanged(ours, 0, [](Marker& place) { place.cell = {5, 1}; }));
}

}  // namespace
}  // namespace hexmap::test
