#include <atomic>
#include <ranges>
#include <tuple>

#include <gmock/gmock.h>

#include "analysis/route.h"
#include "edit/mountain.h"
#include "editor/commands/clipboard_commands.h"
#include "editor/commands/collection_commands.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/tool_commands.h"
#include "editor/dialogs/edit_terrain.h"
#include "editor/dialogs/name_form.h"
#include "editor/dialogs/new_map.h"
#include "editor/hex_words.h"
#include "map/layers.h"
#include "map/validate.h"
#include "support/driver.h"
#include "support/maps.h"
#include "support/options_by_id.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

std::string terrainAt(const Driver& d, Offset at) { return d.map().palette->at(d.map().grid.at(at).terrain).name; }

void chooseLandscape(Driver& d, std::string_view name) {
  const std::vector<TerrainBrush> brushes = builtinBrushes();
  chooseTerrainBrush(d.tab(), *std::ranges::find(brushes, name, &TerrainBrush::name));
}

TEST(Terrain, ANewColourChangesNothingUntilItIsPaintedAndThenOnlyItsOwnCells) {
  const Map before = rollingMap(9, 9);
  Driver d(before);
  chooseNewColour(d.tab(), rgb(0x9944cc));
  d.hover({4, 4});
  EXPECT_EQ(std::pair(d.map(), d.steps()), std::pair(before, 0));
  d.click({4, 4});
  d.click({5, 4});
  EXPECT_EQ(terrainAt(d, {5, 4}), "purple");
  EXPECT_EQ(d.map().palette->size(), before.palette->size() + 1);
  EXPECT_TRUE(std::ranges::equal(*before.palette, *d.map().palette | std::views::take(before.palette->size())));
  EXPECT_EQ(changedRects(before.grid, d.map().grid), (std::vector<CellRect>{{{4, 4}, {6, 5}}}));
  travelTo(d.tab(), 0);
  EXPECT_EQ(d.map(), before);
}

TEST(Terrain, EditingOneSaysHowManyCellsChangeAndCanBeCancelled) {
  Driver d(blankMap({3, 2}));
  chooseTerrain(d.tab(), 0);
  for (const bool accept : {false, true}) {
    d.act("Edit the terrain...");
    EXPECT_EQ(topDialog<EditTerrainForm>(d.tab()).cells, 6);
    topDialog<EditTerrainForm>(d.tab()).entry.name = "lawn";
    previewForm(d.tab());
    EXPECT_EQ(terrainAt(d, {}), "lawn");
    accept ? applyForm(d.tab()) : closeDialog(d.tab());
    finishJob(d.tab());
    EXPECT_EQ(terrainAt(d, {}), accept ? "lawn" : "grass");
  }
}

TEST(Landscapes, LandRisesFromTheOceanWithABeachOnlyAtItsShore) {
  Driver d(blankMap({1, 1}));
  d.submit(NewMapForm{{20, 20}, MapTemplate::kOcean});
  d.key("T");
  d.press({6, 9});
  for (int col = 7; col < 14; ++col) d.moveTo({col, 9});
  d.release();
  int land = 0;
  forEachIn(d.map().grid.bounds(), [&](Offset at) {
    if (d.map().grid.at(at).water > 0) return;
    bool shore = false;
    d.map().grid.topology().forEachNeighbour(
        at, [&](int, Offset next) { shore = shore || d.map().grid.at(next).water > 0; });
    EXPECT_EQ(terrainAt(d, at), shore ? "sand" : "grass");
    ++land;
  });
  EXPECT_EQ(land, 19 + (7 * 5));

  chooseLandscape(d, "Forest");
  EXPECT_EQ(d.hover({1, 1}).refusal, "This needs dry ground. Paint some Land first");
  d.click({6, 8});
  EXPECT_EQ(std::tuple(terrainAt(d, {6, 8}), +d.map().grid.at({6, 8}).plants, +d.map().grid.at({6, 6}).plants),
            std::tuple("forest", 3, 0));
  chooseLandscape(d, "Sea");
  d.click({6, 8});
  EXPECT_EQ(d.map().grid.at({6, 8}), d.map().grid.at({0, 0}));
}

TEST(Landscapes, OneOfTheUsersOwnIsThereInTheNextRunAndBringsItsTerrain) {
  const Scratch home;
  {
    Driver d(blankMap({3, 3}), {}, home.path());
    chooseNewColour(d.tab(), rgb(0x202020));
    d.act("Add a landscape of your own...");
    auto& form = topDialog<NamePromptForm>(d.tab());
    form.name = "../Burnt %s ##森";
    setById(form.options, "plants", 1);
    applyForm(d.tab());
  }
  writeText(home / "landscapes/damaged.hexmap", "{");
  Driver later(blankMap({3, 3}), {}, home.path());
  ASSERT_EQ(later.editor.landscapes.items().size(), 1);
  const StampOrBrushLibrary::SavedMapPiece item = later.editor.landscapes.items()[0];
  EXPECT_EQ(item.name, "../Burnt %s ##森");
  chooseTerrainBrush(later.tab(), brushFromMap(item.name, item.map));
  later.click({1, 1});
  EXPECT_EQ(std::pair(terrainAt(later, {1, 1}), +later.map().grid.at({1, 1}).plants),
            std::pair(std::string("dark grey"), 1));
  askToDelete(later.tab(), later.editor.landscapes, item);
  later.answer("Delete");
  EXPECT_EQ(namesIn(home / "landscapes"), std::vector<std::string>{"damaged.hexmap"});
}

TEST(Mountain, OneClickGivesSnowRockAndAWayDownForARiver) {
  for (const int size : {2, 3, 8}) {
    Driver d(blankMap({21, 21}));
    d.act("Mountain");
    d.set("mountain-size", size);
    d.click({10, 10});
    EXPECT_EQ(d.steps(), 1);
    std::vector<std::string> terrains;
    for (int col = 10; col < 21; ++col) {
      EXPECT_LE(d.map().grid.at({col, 10}).level(), d.map().grid.at({std::max(10, col - 1), 10}).level());
      if (terrains.empty() || terrains.back() != terrainAt(d, {col, 10})) terrains.push_back(terrainAt(d, {col, 10}));
    }
    EXPECT_THAT(terrains, testing::ElementsAre("snow", "rock", "grass")) << size;
    EXPECT_EQ(d.map().palette->size(), blankMap({1, 1}).palette->size());
  }
}

TEST(Mountain, AHillCanBeWalkedUpAndARangeIsTheSameHoweverFastItIsDragged) {
  Driver d(blankMap({21, 21}));
  d.act("Mountain");
  d.set("mountain-kind", 0);
  d.click({10, 10});
  EXPECT_EQ(d.map().grid.at({10, 10}).level(), 3);
  EXPECT_FALSE(findRoute(d.map(), {{0, 0}, {10, 10}}).places.empty());

  Driver fast(blankMap({21, 21}));
  Driver slow(blankMap({21, 21}));
  fast.act("Mountain");
  fast.drag({4, 10}, {16, 10});
  slow.act("Mountain");
  slow.press({4, 10});
  for (int col = 5; col <= 16; ++col) slow.moveTo({col, 10});
  slow.release();
  EXPECT_EQ(fast.map(), slow.map());
}

TEST(Town, OneClickBuildsItAndAsksForItsName) {
  Driver d(withCell(blankMap({9, 9}), {0, 0}, {.elevation = -1, .water = 1}));
  d.act("Town");
  d.click({0, 0});
  EXPECT_EQ(d.steps(), 0);
  d.set("town-size", 2);
  d.click({4, 4});
  EXPECT_EQ(std::pair(d.steps(), d.tab().open.panelRequest), std::pair(1, UiShowRequest::kMarker));
  EXPECT_EQ(chosenMarker(d.tab().open), 0);
  EXPECT_THAT(wordsForHex(d.map(), {4, 4}), testing::ElementsAre("height 0", "town", "walled", "castle", "Place 1"));
}

TEST(StatusBar, HasWordsForEveryLayer) {
  const Map blank = blankMap({3, 3});
  for (const CellLayer& layer : kLayers) {
    if (layer.name == "terrain" || layer.name == "absent") continue;
    HexCell cell;
    layer.set(cell, 1);
    EXPECT_NE(wordsForHex(withCell(blank, {1, 1}, cell), {1, 1}), wordsForHex(blank, {1, 1})) << layer.name;
  }
  EXPECT_EQ(wordsForSelection(CellSet({{1, 1}, {4, 3}})), "6 hexes selected, 3 x 2");
}

TEST(Clipboard, AnotherWindowPastesJustWhatThisOneWould) {
  forRandomCases(30, [](Random& random) {
    const Scratch home;
    const Map source = randomGame(random, 12);
    Driver first(source, {}, home.path());
    Driver second(blankMap({31, 31, kLayouts[between(random, 0, 3)]}), {}, home.path());
    CLAIM(!canPaste(second.tab()));
    CellSet cells;
    for (int i = between(random, 1, 30); i > 0; --i) cells.insert(cellIn(random, source.grid.bounds()));
    select(first.tab().open, cells);
    first.act("Copy");
    const Map expected = paste(second.map(), *first.editor.clipboard.clip, {{15, 15}}, {}).value();
    second.act("Paste");
    second.click({15, 15});
    CLAIM(asOldFile(bytesOf(second.map())) == asOldFile(bytesOf(expected)));
  });
}

TEST(Stamps, HoldOnlyTheSelectionAndOutlastTheirMap) {
  const Scratch home;
  Map map = rollingMap(9, 9);
  map.markers = Markers{{{2, 2}, "Inside"}, {{3, 2}, "A secret beside it"}};
  {
    Driver d(map, {}, home.path());
    select(d.tab().open, CellSet(rectOf({2, 2})) | CellSet(rectOf({4, 2})));
    d.act("Keep the selection as a stamp...");
    applyForm(d.tab());
  }
  Driver later(blankMap({9, 9}), {}, home.path());
  const StampOrBrushLibrary::SavedMapPiece stamp = later.editor.stamps.items().at(0);
  EXPECT_THAT(textOf(stamp.file), testing::Not(testing::HasSubstr("secret")));
  beginStamping(later.tab(), stamp.map);
  EXPECT_EQ(later.hover({5, 5}).cells->size(), 2);
  later.click({5, 5});
  EXPECT_EQ(withoutUids(*later.map().markers), (Markers{{{4, 5}, "Inside"}}));
}

TEST(Stamps, SitOnTheGroundOrBringOnlyTheirThings) {
  const Map stamp = withCell(withCell(blankMap({2, 1}), {0, 0}, {.terrain = 4, .elevation = -3, .buildings = 2}),
                             {1, 0}, {.terrain = 4, .elevation = -2});
  for (const auto& [mode, low, high] :
       {std::tuple{1, HexCell{.terrain = 4, .elevation = 5, .buildings = 2}, HexCell{.terrain = 4, .elevation = 6}},
        {2, {.elevation = 5, .buildings = 2}, {.elevation = 5}}}) {
    Driver d({HexGrid({5, 5}, {.elevation = 5}), stamp.palette});
    beginStamping(d.tab(), stamp);
    EXPECT_EQ(numberById(d.editor.settings.tools, "paste"), 2);
    d.set("paste", mode);
    d.click({2, 2});
    EXPECT_EQ(std::pair(d.map().grid.at({1, 2}), d.map().grid.at({2, 2})), std::pair(low, high));
  }
}

TEST(NewDialog, EveryStartGivesASoundMapAndIsRememberedWithoutTheLastMapsChoices) {
  Driver d(blankMap({3, 3}));
  std::set<std::string> maps;
  for (const MapTemplateInfo& row : allMapTemplates()) {
    d.tab().open.document.setSaved(d.tab().open.document.history().state());
    d.act("Mirror east-west");
    d.tab().open.exports.onlySelection = true;
    d.act("New...");
    topDialog<NewMapForm>(d.tab()).choose(row.start);
    previewForm(d.tab());
    applyForm(d.tab());
    finishJob(d.tab());
    EXPECT_TRUE(validate(d.map()) && maps.insert(bytesOf(d.map())).second) << row.name;
    EXPECT_EQ(d.map().grid.shape(), row.shape);
    EXPECT_TRUE(d.editor.settings.tools[kSymmetryOption] == SymmetryKind::kNone && !d.tab().open.exports.onlySelection);
    d.act("New...");
    EXPECT_EQ(std::pair(topDialog<NewMapForm>(d.tab()).start, topDialog<NewMapForm>(d.tab()).chosenShape()),
              std::pair(row.start, row.shape));
    closeDialog(d.tab());
  }
}

TEST(NewDialog, AnOceanAndAnIslandReportTheirProgressAndSoCanBeCancelled) {
  for (const MapTemplate start : {MapTemplate::kOcean, MapTemplate::kIsland}) {
    std::atomic<bool> underWay = false;
    const Map map = withTemplateApplied(blankMap({64, 64}), start, 1, [&](double share) {
      if (share > 0 && share < 1) underWay = true;
    });
    EXPECT_TRUE(underWay);
    EXPECT_EQ(map, withTemplateApplied(blankMap({64, 64}), start));
  }
}

}  // namespace
}  // namespace hexmap::test
