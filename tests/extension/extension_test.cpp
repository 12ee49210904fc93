// The list `treasures` and the layer `trapped` exist only in the diffs of docs/architecture.md.

#include <filesystem>
#include <fstream>
#include <random>

#include <gmock/gmock.h>

#include "edit/clip.h"
#include "edit/document.h"
#include "editor/storage/journal.h"
#include "format/hexmap_format.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "map/map_change.h"
#include "map/members/contents.h"
#include "map/members/uids.h"
#include "map/players/players.h"
#include "map/reframe.h"
#include "map/validate.h"
#include "team/diff.h"
#include "team/merge.h"
#include "team/take_theirs.h"

namespace hexmap::test {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

Map withTrap(Map map, Offset at) {
  map.grid = changeCells(map.grid, CellSet(rectOf(at)), [](Offset, HexCell& cell) { cell.trapped = 1; });
  return map;
}

Map withTreasureChanged(Map map, const std::function<void(Treasure&)>& change) {
  map.treasures = map.treasures->changed(std::array{0}, [&](int, Treasure& treasure) { change(treasure); });
  return map;
}

Map dungeon() {
  Map map = withTrap(blankMap({20, 20}), {5, 4});
  map.treasures = std::vector<Treasure>{{{4, 4}, "Chest", 30}, {{15, 15}, "Urn", 7}};
  return withUids(map);
}

std::string fileOf(const Map& map) {
  std::string bytes;
  writeHexmap(map, [&](std::string_view more) { bytes += more; });
  return bytes;
}

CellSet trapsOf(const Map& map) {
  return cellsWhere(map.grid.bounds(), [&](Offset at) { return map.grid.at(at).trapped != 0; });
}

TEST(Extension, IsSavedLoadedAndValidated) {
  const std::string file = fileOf(dungeon());
  EXPECT_THAT(file, AllOf(HasSubstr(R"({"col": 4, "row": 4, "name": "Chest", "gold": 30, "uid": ")"),
                          HasSubstr(R"("trapped": [)")));
  EXPECT_EQ(readHexmap(file).value(), dungeon());
  const Map inDebt = withTreasureChanged(dungeon(), [](Treasure& treasure) { treasure.gold = -1; });
  EXPECT_THAT(readHexmap(fileOf(inDebt)).error(), HasSubstr("gold"));
  EXPECT_FALSE(validate(withTreasureChanged(dungeon(), [](Treasure& treasure) { treasure.cell.col = 20; })));
}

TEST(Extension, IsCropped) {
  const Map cropped = reframe(dungeon(), {{2, 2}, {10, 10}}).value();
  EXPECT_THAT(cropped.treasures->toVector(), ElementsAre(Field(&Treasure::cell, Offset{2, 2})));
  EXPECT_EQ(trapsOf(cropped), CellSet(rectOf({3, 2})));
}

TEST(Extension, IsPastedAndUndone) {
  Document document(dungeon());
  const CopiedCells clip = copyCells(dungeon(), CellSet({{3, 3}, {6, 6}}));
  document.apply("Paste", paste(document.map(), clip, {{10, 10}}, {}).value());
  const Treasure copy = document.map().treasures->back();
  EXPECT_EQ(copy, (Treasure{{10, 10}, "Chest", 30, copy.uid}));
  EXPECT_NE(copy.uid, dungeon().treasures->front().uid);
  EXPECT_EQ(trapsOf(document.map()), trapsOf(withTrap(dungeon(), {11, 10})));
  document.moveTo(0);
  EXPECT_EQ(document.map(), dungeon());
}

TEST(Extension, IsMergedAndCompared) {
  const auto move = [](Treasure& treasure) { treasure.cell = {8, 8}; };
  const auto holding = [](int gold) { return [gold](Treasure& treasure) { treasure.gold = gold; }; };
  const Map ours = withTrap(withTreasureChanged(withTreasureChanged(dungeon(), move), holding(1)), {0, 0});
  const Map theirs = withTrap(withTreasureChanged(dungeon(), holding(2)), {9, 9});
  const MergeResult merged = mergeMaps(dungeon(), ours, theirs);
  EXPECT_EQ(merged.map, withTrap(ours, {9, 9}));
  EXPECT_THAT(merged.conflicts, ElementsAre(Field(&MergeConflict::text, HasSubstr("the treasure \"Chest\""))));
  EXPECT_EQ(takeTheirs(withConflictsListed(merged), 0).value(), withTreasureChanged(merged.map, holding(2)));
  EXPECT_EQ(differenceBetween(dungeon(), theirs).changes.size(), 2);
}

TEST(Extension, IsRecovered) {
  const Path path = Path(testing::TempDir()) / fmt::format("hexmap-extension-{}", std::random_device()());
  const Map edited = withTrap(withTreasureChanged(dungeon(), [](Treasure& treasure) { ++treasure.gold; }), {18, 18});
  {
    std::ofstream file(path, std::ios::binary);
    const ByteSink sink = [&](std::string_view bytes) { file << bytes; };
    writeJournalEntry(std::nullopt, dungeon(), "", sink);
    writeJournalEntry(dungeon(), edited, "", sink);
  }
  EXPECT_EQ(readJournal(path).value(), edited);
  std::filesystem::remove(path);
}

TEST(Extension, IsRedrawn) {
  const Map map = dungeon();
  EXPECT_TRUE(drawnAlike(map, map));
  EXPECT_FALSE(drawnAlike(map, withTreasureChanged(map, [](Treasure& treasure) { treasure.cell = {8, 8}; })));
  EXPECT_FALSE(drawnAlike(map, withTrap(map, {9, 9})));
  EXPECT_THAT(changeBetween(map, withTrap(map, {9, 9})).rects, ElementsAre(rectOf({9, 9})));
}

TEST(Extension, IsWithheldFromThePlayers) {
  EXPECT_TRUE(hasSecrets(withTrap(blankMap({2, 2}), {1, 1})));
  Map map = dungeon();
  PlayersMapCache cache;
  EXPECT_EQ(cache.update(map).treasures->size(), 2);
  map.fog = setHidden(map.fog, map.grid.shape(), CellSet(rectOf({15, 15})), true);
  for (const Map& seen : {forPlayers(map), cache.update(map)}) {
    EXPECT_THAT(seen.treasures->toVector(), ElementsAre(Treasure{{4, 4}, "Chest"}));
    EXPECT_TRUE(trapsOf(seen).empty());
  }
}

}  // namespace
}  // namespace hexmap::test
