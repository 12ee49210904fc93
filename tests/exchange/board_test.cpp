#include "generate/board.h"

#include <regex>
#include <set>
#include <sstream>
#include <tuple>

#include <gmock/gmock.h>

#include "exchange/boards/megamek.h"
#include "format/hexmap_format.h"
#include "map/builtin.h"
#include "map/cell_rect.h"
#include "map/cell_set.h"
#include "map/grid_edit.h"
#include "map/landscape.h"
#include "map/players/players.h"
#include "support/exported.h"
#include "support/maps.h"
#include "support/system.h"
#include "theme/terrain_materials.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;

/// For each hex: its level, its terrains in any order, and its theme.
using Hexes = std::vector<std::tuple<int, std::set<std::string>, std::string>>;

Hexes hexesIn(const std::string& board) {
  Hexes hexes;
  std::istringstream lines(board);
  for (std::string line; std::getline(lines, line) && !line.starts_with("end");) {
    std::istringstream words(line);
    std::array<std::string, 5> pieces;
    int level = 0;
    if (!(words >> pieces[0] >> pieces[1] >> level) || pieces[0] != "hex") continue;
    for (int i = 0; i < 4; ++i) std::getline(words, pieces[i] = "", '"');
    std::istringstream list(pieces[1]);
    std::set<std::string> terrains;
    for (std::string terrain; std::getline(list, terrain, ';');) terrains.insert(terrain);
    terrains.erase("");
    hexes.emplace_back(level, terrains, pieces[3]);
  }
  return hexes;
}

Map boardOf(const std::string& text) { return readHexmap(bytesOf(readMegaMek(text).value().map)).value(); }

Hexes hexOf(const std::string& line) { return hexesIn("hex 0101 " + line); }

TEST(Board, OtherPeoplesComeBackTheSameInEveryHexAlsoThroughASave) {
  const Path samples = Path(HEXMAP_SAMPLES) / "megamek";
  if (!std::filesystem::exists(samples)) GTEST_SKIP() << "the sample maps are absent";
  int compared = 0;
  for (const std::string& name : namesIn(samples)) {
    const std::string text = textOf(samples / name);
    if (!readMegaMek(text)) continue;
    const Map map = boardOf(text);
    Hexes expected = hexesIn(text);
    expected.resize(map.grid.bounds().area());
    const std::string again = exported(map, ".board");
    EXPECT_TRUE(hexesIn(again) == expected) << name;
    EXPECT_EQ(readMegaMek(again).value().map.grid, map.grid) << name;
    ++compared;
  }
  EXPECT_GE(compared, 9);
}

TEST(Board, WhatNoCellCanShowComesBackToo) {
  const std::string text =
      "size 2 1\noption exit_roads_to_pavement false\ntag \"Odd\"\nhex 0101 300 \"woods:9;unheard_of:3:7\" \"Neon\"\n"
      "hex 0201 0 \"water:999;road:2\" \"\"\ndescription \"One\"\ndescription \"Two\"\nnote 0201 \"Here\"\nend\n";
  EXPECT_EQ(exported(boardOf(text), ".board"), text);
}

TEST(Board, AnEditChangesOnlyWhatItTouches) {
  const std::string old = R"(1 "pavement:1;building:3:9;bldg_cf:120;bldg_elev:2;fluff:7" "mars")";
  const auto edited = [&](const std::function<void(HexCell&)>& change) {
    const Map map = boardOf("size 1 1\nhex 0101 " + old);
    HexCell cell = map.grid.at({});
    change(cell);
    return hexesIn(exported(withCell(map, {}, cell), ".board"));
  };
  EXPECT_EQ(edited([](HexCell& cell) { cell.elevation = 4; }), hexOf("4" + old.substr(1)));
  EXPECT_EQ(edited([](HexCell& cell) { cell.structure = 6; }),
            hexOf(R"(1 "pavement:1;building:3:9;bldg_cf:120;bldg_elev:6;fluff:7" "mars")"));
  EXPECT_EQ(edited([](HexCell& cell) { cell.structure = 0; }), hexOf(R"(1 "pavement:1;fluff:7" "mars")"));
  EXPECT_EQ(edited([](HexCell& cell) { cell = {.elevation = 1, .roads = 9, .plants = 2}; }),
            hexOf(R"(1 "woods:2;foliage_elev:2;road:1:9;fluff:7" "")"));
}

TEST(Board, NewHexesAreWrittenAsMegaMekExpects) {
  const auto written = [](HexCell cell, const char* terrain = "plains") {
    Map map = withCell(blankMap({1, 1, kLayouts[2]}), {}, cell);
    map.palette = Palette{{terrain}};
    return hexesIn(exported(map, ".board"));
  };
  EXPECT_EQ(written({.elevation = -3, .water = 2, .roads = 9, .bridge = 3}),
            hexOf(R"(-1 "water:2;bridge:2:9;bridge_cf:40;bridge_elev:1" "")"));
  EXPECT_EQ(written({.structure = 4}, "town"), hexOf(R"(0 "pavement:1;building:2;bldg_cf:40;bldg_elev:4" "")"));
  EXPECT_EQ(written({.plants = 3}, "woodland"), hexOf(R"(0 "woods:3;foliage_elev:3" "grass")"));
  EXPECT_EQ(written({.elevation = -1, .water = 1}, "ice"), hexOf(R"(0 "water:1;ice:1" "")"));
  EXPECT_EQ(written({.farms = 1}, "bog"), hexOf(R"(0 "swamp:1;planted_fields:1" "")"));
}

TEST(Board, AMapOfAnyLayoutKeepsItsNeighboursAndItsLossesAreListed) {
  const Scratch folder;
  for (const Layout layout : kLayouts) {
    Map map = withCell(blankMap({5, 4, layout}), {2, 2}, {.elevation = 9, .roads = 0b000101, .walls = 1});
    for (int d = 0; d < kDirections; ++d)
      map = withCell(map, neighbour(layout, {2, 2}, d), {.elevation = static_cast<std::int8_t>(d + 1)});
    map.grid = joinRoads(map.grid, CellSet(map.grid.bounds()));
    const std::string said = exportTo(map, folder / "a.board").value();
    EXPECT_THAT(said, HasSubstr("lose their walls: 1"));
    EXPECT_EQ(said.contains("turned"), layout.pointy());
    const HexGrid grid = mapFromFile(folder / "a.board").grid;
    std::vector<int> around;
    forEachIn(grid.bounds(), [&](Offset at) {
      if (grid.at(at).level() != 9) return;
      grid.topology().forEachNeighbour(at, [&](int d, Offset next) {
        around.push_back(grid.at(next).level() * (hasEdge(grid.at(at).roads, d) ? -1 : 1));
      });
    });
    EXPECT_EQ(around, layout.pointy() ? (std::vector{5, 6, -1, 2, -3, 4}) : (std::vector{-1, 2, -3, 4, 5, 6}));
  }
}

TEST(Board, ADeckJoinsTheBanksIceIsFrozenAndTheThemeFits) {
  const Map bridge = mapFromFile(dataPath("cases/board-bridge/bridge.board"));
  EXPECT_EQ(standingLevel(bridge.grid.at({2, 2})), 1);
  EXPECT_EQ(bridge.grid.at({2, 2}).roads, 9);
  const Map ice = mapFromFile(dataPath("cases/board-ice/ice.board"));
  forEachIn(ice.grid.bounds(), [&](Offset at) {
    EXPECT_EQ(isFrozen(TerrainMaterials(ice), ice.grid.at(at)), (CellRect{{1, 1}, {3, 4}}.contains(at)));
  });
  EXPECT_EQ(boardOf("size 1 1\nhex 0101 0 \"\" \"Snow\"").look.theme, "winter");
  EXPECT_THAT(*forPlayers(ice).fields, testing::IsEmpty());
}

TEST(Board, RemarksGainNoPunctuation) {
  const std::string text = "size 1 1\ntag \"3050\"\nhex 0101 0 \"\" \"\"\ndescription \"3025\"\nend\n";
  Map map = boardOf(text);
  EXPECT_EQ(exported(map, ".board"), text);
  map.markers = Markers{{{}, "", {}, {.note = "Mined"}}};
  EXPECT_THAT(exported(map, ".board"), HasSubstr("note 0101 \"Secret: Mined\"\n"));
}

}  // namespace
}  // namespace hexmap::test
