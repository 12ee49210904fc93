#include <gmock/gmock.h>

#include "map/builtin.h"
#include "map/reframe.h"
#include "support/maps.h"
#include "team/merge.h"

namespace hexmap::test {
namespace {

/// The case's versions, merged both ways round.
std::array<MergeResult, 2> mergesOfCase(const std::string& folder) {
  const auto version = [&](const char* name) { return dataMap(fmt::format("cases/{}/{}", folder, name)); };
  return {mergeMaps(version("base"), version("ours"), version("theirs")),
          mergeMaps(version("base"), version("theirs"), version("ours"))};
}

Map foggedMap() {
  Map map = blankMap({6, 6});
  map.style.irregularity = 0.5;
  return withHidden(map, CellSet(map.grid.bounds()));
}

TEST(MergeOfSecrets, APlaceThatOneSideMadePublicAndTheOtherChangedStaysSecret) {
  for (const MergeResult& merged : mergesOfCase("secrets/merge")) {
    EXPECT_EQ(withoutUids(*merged.map.markers), (Markers{{{3, 3}, "Traitor", {}, {.secret = true}}}));
    EXPECT_EQ(merged.conflicts.size(), 1);
  }
}

TEST(MergeOfSecrets, ANewPlaceDoesNotFollowTheOneThatItReplaced) {
  for (const MergeResult& merged : mergesOfCase("edits/merge-places")) {
    EXPECT_THAT(withoutUids(*merged.map.markers), testing::Contains(Marker{{3, 3}, "Lair"}));
    ASSERT_EQ(merged.conflicts.size(), 1);
    EXPECT_THAT(merged.conflicts[0].text, testing::HasSubstr("\"Inn\""));
  }
}

TEST(MergeOfSecrets, HexesThatAreAddedToAFoggedMapAreHidden) {
  const Map fogged = foggedMap();
  const Map clear = withHidden(fogged, CellSet(fogged.grid.bounds()), false);
  const Map grown = reframe(clear, {{-2, 0}, {6, 8}}).value();
  const CellSet all(grown.grid.bounds());
  EXPECT_EQ(hiddenHexesOf(mergeMaps(clear, fogged, grown).map), all);
  EXPECT_EQ(hiddenHexesOf(mergeMaps(clear, grown, fogged).map), all);
  // A script, or an older hexmap, grew it and left the new hexes open.
  const Map grownInTheOpen = withHidden(grown, CellSet({{2, 0}, {8, 6}}));
  EXPECT_EQ(hiddenHexesOf(mergeMaps(fogged, fogged, grownInTheOpen).map), all);
}

TEST(MergeOfSecrets, ARevealCarriesOverUnlessTheOtherSideChangedTheHexUnderTheFog) {
  const Map base = foggedMap();
  const Map revealed = withHidden(base, CellSet({{0, 0}, {3, 1}}), false);
  Map stocked = withCell(base, {1, 0}, {.landmark = 1});
  stocked.markers = Markers{{{2, 0}, "Lair"}};
  for (const MergeResult& merged : {mergeMaps(base, revealed, stocked), mergeMaps(base, stocked, revealed)}) {
    EXPECT_EQ(CellSet(base.grid.bounds()) - hiddenHexesOf(merged.map), CellSet(rectOf({0, 0})));
    EXPECT_EQ(merged.conflicts.size(), 1);
  }
}

}  // namespace
}  // namespace hexmap::test
