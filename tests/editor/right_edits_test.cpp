// Edits whose results users can predict: in a sea, over other things, and with terrains and rules of their own.

#include <gmock/gmock.h>

#include "analysis/check.h"
#include "analysis/movement.h"
#include "edit/clip.h"
#include "editor/commands/marker_commands.h"
#include "editor/dialogs/generator_form.h"
#include "editor/dialogs/new_map.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "map/landscape.h"
#include "map/players/players.h"
#include "support/driver.h"
#include "support/maps.h"
#include "support/options_by_id.h"

namespace hexmap::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr HexCell kSeaHex{.terrain = 1, .elevation = -2, .water = 2};
constexpr CellRect kIsland{{4, 4}, {7, 7}};

Map islandInASea() {
  Map map = blankMap({12, 12});
  map.grid =
      makeGrid(map.grid.shape(), [](Offset at) { return kIsland.contains(at) ? HexCell{.elevation = 1} : kSeaHex; });
  return map;
}

int dryHexesOf(const Map& map) {
  return cellsWhere(map.grid.bounds(), [&](Offset at) { return map.grid.at(at).water == 0; }).size();
}

Marker startAt(Offset cell, const std::string& name) { return {cell, name, {{{"player", "1"}}}}; }

TEST(RightEdits, CutAndDeleteLeaveSeaWhereAnIslandWas) {
  for (const std::string_view action : {"Cut", "Delete"}) {
    for (const int margin : {0, 2}) {
      Driver d(islandInASea());
      select(d.tab().open, CellSet(grown(kIsland, margin)));
      d.act(action);
      EXPECT_EQ(dryHexesOf(d.map()), 0);
      EXPECT_EQ(d.map().grid.at({5, 5}), kSeaHex);
    }
  }
}

TEST(RightEdits, DeletingAStretchOfCoastEmptiesItsLandAndKeepsItsSea) {
  Driver d(withCell(islandInASea(), {4, 5}, {.elevation = 1, .plants = 3}));
  select(d.tab().open, CellSet({{0, 0}, {5, 12}}));
  d.act("Delete");
  EXPECT_EQ(dryHexesOf(d.map()), kIsland.area());
  EXPECT_EQ(d.map().grid.at({4, 5}), HexCell());
}

TEST(RightEdits, ResizingGrowsTheSeaUnlessThatIsSwitchedOff) {
  Driver d(islandInASea());
  d.submit("Resize...", {{"west", 3}, {"south", 4}});
  EXPECT_EQ(dryHexesOf(d.map()), kIsland.area());
  EXPECT_EQ(d.map().grid.at({0, 15}), kSeaHex);
  d.submit("Resize...", {{"east", 1}, {"sea", 0}});
  EXPECT_EQ(dryHexesOf(d.map()), kIsland.area() + 16);
}

TEST(RightEdits, APasteTakesTheNamesOfTheTownsThatItReplaces) {
  Map map = withCell(withCell(blankMap({12, 5}), {2, 2}, {.buildings = 2}), {8, 2}, {.buildings = 2});
  map.markers = Markers{{{2, 2}, "Ashby"}, {{8, 2}, "Brill"}, {{8, 1}, "a spawn point"}};
  const auto namesAfter = [&](CellRect copied, Offset to) {
    const Map pasted = paste(map, copyCells(map, CellSet(copied)), {to}, {}).value();
    std::vector<std::string> names;
    for (const Marker& marker : *pasted.markers) names.push_back(marker.name);
    return names;
  };
  EXPECT_THAT(namesAfter({{4, 1}, {7, 4}}, {8, 2}), ElementsAre("Ashby", "a spawn point"));
  EXPECT_THAT(namesAfter({{1, 1}, {4, 4}}, {8, 2}), ElementsAre("Ashby", "a spawn point", "Ashby"));
  EXPECT_THAT(namesAfter({{1, 1}, {4, 4}}, {2, 2}), ElementsAre("Ashby", "Brill", "a spawn point"));
}

TEST(RightEdits, AStampWithoutItsGroundLeavesRiversAndWhatIsUnderItsEmptyHexes) {
  const Map stamp = withCell(blankMap({3, 3}), {1, 1}, {.buildings = 2});
  Map map = blankMap({9, 9});
  map.grid = makeGrid(map.grid.shape(), [](Offset) { return HexCell{.river = 1, .plants = 2}; });
  const Map stamped = paste(map, clipOfMap(stamp), {{4, 4}, {}, PastePlacement::PasteMode::kThings}, {}).value();
  EXPECT_TRUE(stamped.grid == withCell(map, {4, 4}, {.river = 1, .buildings = 2}).grid);
}

TEST(RightEdits, AMirroredHalfMeetsItsOriginalWithNoGap) {
  constexpr CellRect kHalf{{8, 8}, {13, 13}};
  for (const Layout layout : kLayouts) {
    for (int side = 0; side < 4; ++side) {
      Map map = blankMap({21, 21, layout});
      map.grid = makeGrid(map.grid.shape(), [&](Offset at) {
        return HexCell{.elevation = static_cast<std::int8_t>(kHalf.contains(at) ? (5 * (at.row - 8)) + at.col : 0)};
      });
      Driver d(map);
      select(d.tab().open, CellSet(kHalf));
      d.submit("Mirror the selection...", {{"side", side}});
      const HexGrid& grid = d.map().grid;
      forEachIn(kHalf, [&](Offset at) { EXPECT_EQ(grid.at(at), map.grid.at(at)); });
      // Each line across the mirror is one unbroken run, which reads the same from both ends.
      for (int line = 8; line < 13; ++line) {
        std::string run;
        for (int i = 0; i < 21; ++i)
          run += static_cast<char>(' ' + grid.at(side < 2 ? Offset{i, line} : Offset{line, i}).level());
        run = trimmed(run);
        EXPECT_THAT(run.size(), testing::AnyOf(9, 10)) << side;
        EXPECT_EQ(run, std::string(run.rbegin(), run.rend()));
      }
    }
  }
}

TEST(RightEdits, AHillMakesNoCliffOnLevelOrRisingGround) {
  for (const int slope : {0, 1}) {
    for (int size = 1; size <= 8; ++size) {
      Map map = blankMap({31, 31});
      map.grid = makeGrid(map.grid.shape(), [&](Offset at) {
        return HexCell{.elevation = static_cast<std::int8_t>(slope * at.row / 3)};
      });
      Driver d(map);
      d.act("Mountain");
      d.set("mountain-kind", 0);
      d.set("mountain-size", size);
      d.drag({13, 15}, {17, 14});
      const HexGrid& grid = d.map().grid;
      EXPECT_FALSE(grid == map.grid) << size;
      int cliffs = 0;
      forEachIn(grid.bounds(), [&](Offset at) {
        grid.topology().forEachNeighbour(
            at, [&](int, Offset next) { cliffs += grid.at(at).level() - grid.at(next).level() > 1 ? 1 : 0; });
      });
      EXPECT_EQ(cliffs, 0) << size;
    }
  }
}

TEST(RightEdits, ATerrainsMaterialSaysWhatGrowsOnIt) {
  const auto withForests = [](const std::string& name) {
    return runStages(dataMap("cases/edits/material/" + name), {.seed = 1}, {GeneratorStage::kForests}).value().map.grid;
  };
  EXPECT_GT(withForests("m").extent().layers().plants, 0);
  EXPECT_TRUE(withForests("m") == withForests("control"));
}

TEST(RightEdits, SearchIgnoresLetterCaseInEveryScript) {
  Map map = blankMap({3, 3});
  map.markers = Markers{{{0, 0}, "Ölberg"}, {{1, 0}, "МОСКВА"}, {{2, 0}, "E\u0301cluse"}, {{0, 1}, "Straße"}};
  EXPECT_THAT(listMarkers(map, "ölb", MarkerOrder::kAsAdded), ElementsAre(0));
  EXPECT_THAT(listMarkers(map, "москва", MarkerOrder::kAsAdded), ElementsAre(1));
  EXPECT_THAT(listMarkers(map, "écl", MarkerOrder::kAsAdded), ElementsAre(2));
  EXPECT_THAT(listMarkers(map, "STRASSE", MarkerOrder::kAsAdded), ElementsAre(3));
}

TEST(RightEdits, WrappingAWorldKeepsTheSlidersThatWereMoved) {
  NewMapForm form;
  form.choose(MapTemplate::kWorld);
  setById(form.world, "moisture", 0.13);
  setById(form.world, "land", 0.61);
  const Options before = form.world;
  const bool wrapped = std::exchange(form.shape.wrap, !form.shape.wrap);
  form.followWorld(before, wrapped);
  EXPECT_EQ(numberById(form.world, "moisture"), 0.13);
  EXPECT_EQ(numberById(form.world, "land"), 0.61);
}

TEST(TerrainRules, AreReadAsPeopleTypeThem) {
  const auto costWith = [](const std::string& key, const std::string& json) {
    return costOf({"lava", {}, {{{key, json}}}});
  };
  for (const std::string json : {"false", R"("False")", R"(" no ")", "0", R"("0")", "0.0"}) {
    EXPECT_EQ(costWith("passable", json), kNoStep) << json;
    EXPECT_EQ(costWith(" Passable", json), kNoStep) << json;
  }
  for (const std::string json : {"true", R"("Yes")", "1", "null"}) EXPECT_EQ(costWith("passable", json), 1) << json;
  EXPECT_EQ(costWith("cost", R"("3")"), 3);
  EXPECT_EQ(costWith("COST", "2.5"), 2.5);
  EXPECT_EQ(costOf(forPlayers(dataMap("cases/edits/rule-spellings/m")).palette->front()), kNoStep);
}

TEST(TerrainRules, OneThatCannotBeReadIsReportedAndKeptFromThePlayers) {
  Map map = blankMap({2, 2});
  map.palette = Palette{{"lava", {}, {{{"passable", R"("with the amulet")"}, {"cost", "-2"}}}}};
  const MapCheckReport findings = checkMap(map);
  ASSERT_EQ(findings.faults.size(), 2);
  EXPECT_THAT(findings.faults[0].message, testing::AllOf(HasSubstr("lava"), HasSubstr("with the amulet")));
  EXPECT_THAT(findings.faults[1].message, HasSubstr("-2"));
  EXPECT_THAT(bytesOf(forPlayers(map)), testing::Not(HasSubstr("amulet")));
}

TEST(Check, OfTwoStartsItBlamesTheOneThatIsShutIn) {
  Map map = withCell(islandInASea(), {10, 10}, {});
  for (const bool isletFirst : {true, false}) {
    Markers starts{startAt({10, 10}, "islet"), startAt({5, 5}, "island")};
    if (!isletFirst) std::ranges::reverse(starts);
    map.markers = starts;
    const MapCheckReport findings = checkMap(map);
    ASSERT_EQ(findings.faults.size(), 1);
    EXPECT_EQ(starts[findings.faults[0].marker.value()].name, "islet");
  }
}

TEST(Check, SumsOfOppositeSignsAreNotFair) {
  const auto fairness = [](std::int64_t a, std::int64_t b) {
    return evenness({{.sums = {a}}, {.sums = {b}}}, [](const StartTerritory& share) { return share.sums[0]; });
  };
  EXPECT_EQ(fairness(-20, 20), 0);
  EXPECT_EQ(fairness(-20, -10), 0.5);
  EXPECT_EQ(fairness(5, 20), 0.25);
  EXPECT_EQ(fairness(0, 0), 1);
}

TEST(Check, AMissingModelIsAFault) {
  Map map = blankMap({2, 2});
  map.markers = Markers{{{0, 0}, "", {}, {.model = "ziggurat of mine"}}};
  const MapCheckReport findings = checkMap(map);
  ASSERT_EQ(findings.faults.size(), 1);
  EXPECT_THAT(findings.faults[0].message, HasSubstr("ziggurat of mine"));
}

TEST(PlayersMap, ARiverComesOutOfTheFogWithNoSpring) {
  Map map = blankMap({9, 5});
  map.grid = makeGrid(map.grid.shape(),
                      [](Offset at) { return at.row == 2 ? HexCell{.elevation = 1, .river = 2} : HexCell{}; });
  const Map seen = forPlayers(withHidden(map, CellSet({{0, 0}, {4, 5}})));
  EXPECT_EQ(riverEdges(seen.grid, {4, 2}), riverEdges(map.grid, {4, 2}));
  EXPECT_EQ(checkMap(seen).faultCount, 0);
}

}  // namespace
}  // namespace hexmap::test
