// What the editor keeps from the players, while they watch and while it edits.

#include <gmock/gmock.h>

#include "edit/marker_edit.h"
#include "editor/dialogs/export.h"
#include "editor/dialogs/file_browser.h"
#include "editor/dialogs/generator_form.h"
#include "editor/dialogs/new_map.h"
#include "editor/displayed_map.h"
#include "editor/input/input.h"
#include "map/builtin.h"
#include "map/grid_edit.h"
#include "map/players/players.h"
#include "scene/minimap.h"
#include "support/driver.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

int knownHexes(const Map& map) { return map.grid.bounds().area() - hiddenHexesOf(map).size(); }

int settledHexesForPlayers(const Map& map) {
  const Map seen = forPlayers(map);
  return cellsWhere(seen.grid.bounds(),
                    [&](Offset at) {
                      const HexCell& cell = seen.grid.at(at);
                      return cell.buildings + cell.walls + cell.farms + cell.landmark > 0;
                    })
      .size();
}

void foundCity(Driver& d, Offset at) {
  d.act("Town");
  d.set("town-size", 2);
  d.click(at);
}

void tickSecret(Driver& d, int marker, bool secret) {
  Marker changed = d.map().markers->at(marker);
  setSecret(changed, secret);
  d.tab().open.document.apply("Secret", replaceMarker(d.map(), marker, changed));
}

TEST(Secrets, APasteRevealsNothingAndTheCopyOfAHiddenHexIsHidden) {
  Driver d(dataMap("cases/secrets/paste/m"));
  select(d.tab().open, CellSet({{1, 1}, {4, 4}}));
  d.act("Copy");
  d.act("Deselect");
  d.act("Hide all hexes");
  d.act("Paste");
  d.click({8, 4});
  EXPECT_EQ(d.map().markers->size(), 2);
  EXPECT_EQ(knownHexes(d.map()), 0);

  select(d.tab().open, CellSet({{1, 1}, {4, 4}}));
  d.act("Copy");
  d.act("Deselect");
  d.act("Reveal all hexes");
  d.act("Paste");
  d.click({5, 4});
  EXPECT_EQ(hiddenHexesOf(d.map()).size(), 9);
}

TEST(Secrets, HideAllHidesAllWhateverIsSelected) {
  Driver d(blankMap({5, 5}));
  select(d.tab().open, CellSet(rectOf({2, 2})));
  d.act("Hide all hexes");
  EXPECT_EQ(knownHexes(d.map()), 0);
  d.act("Reveal the selection");
  EXPECT_EQ(knownHexes(d.map()), 1);
}

TEST(Secrets, HexesThatJoinAFoggedMapAreHidden) {
  Driver d(withHidden(withCell(blankMap({5, 5}), {0, 0}, {.absent = 1}), CellSet(rectOf({2, 2}))));
  d.submit("Resize...", {{"east", 3}, {"south", 2}});
  EXPECT_EQ(knownHexes(d.map()), 24);
  d.act("Select all");
  d.act("Restore the selection to the map");
  EXPECT_EQ(knownHexes(d.map()), 23);
}

TEST(Secrets, InAPresentationRedoShowsNothingThatThePlayersHaveNotSeen) {
  Driver d(blankMap({5, 5}));
  d.act("Hide all hexes");
  d.act("Reveal all hexes");
  d.key("Z", kCtrl);
  d.key("F5");
  d.key("Y", kCtrl);
  EXPECT_EQ(knownHexes(d.map()), 0);
  d.key("Z", kCtrl);
  EXPECT_EQ(knownHexes(d.map()), 0);
}

TEST(Secrets, InAPresentationAHideCanBeUndoneAndRedone) {
  Driver d(blankMap({5, 5}));
  d.key("F5");
  d.key("F7");
  d.set("fog-mode", 0);
  d.set("radius", 0);
  d.click({2, 2});
  d.key("Z", kCtrl);
  EXPECT_EQ(knownHexes(d.map()), 25);
  d.key("Y", kCtrl);
  EXPECT_EQ(knownHexes(d.map()), 24);
}

TEST(Secrets, AClickOfRevealOnHighGroundRevealsOneHexThoughTheGroundRises) {
  Map map = blankMap({12, 12});
  map.grid = makeGrid(map.grid.shape(), [](Offset) { return HexCell{.elevation = 9}; });
  Driver d(withHidden(map, CellSet(map.grid.bounds())));
  d.key("F5");
  d.tab().camera = framed({.pitch = 35}, map, d.editor.viewport);
  d.key("F7");
  d.set("radius", 0);
  const glm::dvec2 pixel = d.pixelOf({6, 5});
  pointerDown(d.tab(), MouseButton::kLeft, pixel, {});
  pointerMove(d.tab(), pixel + 0.5);
  d.release();
  EXPECT_EQ(CellSet(map.grid.bounds()) - hiddenHexesOf(d.map()), CellSet(rectOf({6, 5})));
}

TEST(Secrets, AReloadWaitsForThePlayersToLeaveAndLiftsNoFog) {
  Map map = blankMap({4, 4});
  map.markers = Markers{{{1, 1}, "Lair", {}, {.secret = true}}};
  Driver d(withHidden(map, CellSet({{2, 0}, {4, 4}})));
  const Path file = d.folder / "duke.hexmap";
  d.saveAs(file);
  d.key("F5");
  map.markers = Markers{{{0, 1}, "Lair"}, {{0, 0}, "Inn"}};
  writeText(file, bytesOf(map));
  d.wait(3);
  d.key("S", kCtrl);
  EXPECT_TRUE(d.tab().dialogs.empty());

  d.key("Escape");
  d.key("F6");
  d.wait(3);
  d.answer("Reload");
  EXPECT_EQ(d.map().markers->size(), 2);
  EXPECT_EQ(*forPlayers(d.map()).markers, (Markers{{{0, 0}, "Inn"}}));
  EXPECT_EQ(knownHexes(d.map()), 8);
  EXPECT_TRUE(d.tab().open.document.modified());
  d.answer("Reveal them");
  EXPECT_EQ(d.map(), withUids(map));
  EXPECT_FALSE(d.tab().open.document.modified());
}

TEST(Secrets, WhilePlayersWatchNoFileIsNamedOrBrowsedFor) {
  const auto broken = std::make_shared<std::string>();
  Driver d(blankMap({4, 4}), breakable(broken));
  d.key("F6");
  d.key("S", kCtrl);
  ASSERT_TRUE(d.tab().dialogs.empty());
  d.key("F6");
  d.saveAs(d.folder / "duke.hexmap");
  d.act("Hide all hexes");
  d.key("F6");
  d.act("Quit");
  EXPECT_THAT(d.promptText(), testing::Not(testing::HasSubstr("duke")));
  d.answer("Cancel");
  d.key("S", kCtrl);
  EXPECT_EQ(d.tab().notice.text, "Saved");

  *broken = "write";
  d.key("S", kCtrl);
  EXPECT_TRUE(d.tab().dialogs.empty());
  d.key("F6");
  EXPECT_THAT(d.promptText(), testing::HasSubstr("was not saved"));
}

TEST(Secrets, AfterACrashDuringAPresentationThePlayersViewComesBack) {
  const Scratch home;
  const Map map = withHidden(blankMap({4, 4}), CellSet({{2, 0}, {4, 4}}));
  {
    Driver crashed(map, {}, home.path());
    crashed.saveAs(home / "duke.hexmap");
    crashed.key("F5");
    crashed.wait(1);
  }
  Driver d(blankMap({1, 1}), {}, home.path());
  recoverLatest(d);
  EXPECT_EQ(d.map(), map);
  EXPECT_EQ(displayedMapOf(d.tab()).map, forPlayers(map));
}

TEST(Secrets, ASecretTownLeavesNoTraceAndAPlaceInAPublicTownTakesNothing) {
  Driver d(blankMap({14, 9}));
  const std::string empty = bytesOf(forPlayers(d.map()));
  foundCity(d, {4, 4});
  const int settled = settledHexesForPlayers(d.map());
  tickSecret(d, 0, true);
  EXPECT_EQ(bytesOf(forPlayers(d.map())), empty);

  // As the Town tool of version 0.2.0 left it.
  Map old = d.map();
  old.markers = Markers{{{4, 4}, "Town", {}, {.secret = true}}};
  EXPECT_EQ(bytesOf(forPlayers(old)), empty);
  old.markers = Markers{{{4, 4}, "Town"}, {{5, 4}, "Thieves' guild", {}, {.secret = true}}};
  EXPECT_EQ(settledHexesForPlayers(old), settled);

  tickSecret(d, 0, false);
  EXPECT_EQ(settledHexesForPlayers(d.map()), settled);
}

TEST(Secrets, AGeneratedTownThatIsMadeSecretLeavesNoHouses) {
  Map map = generateWorld({{40, 30}}).value().map;
  ASSERT_GT(settledHexesForPlayers(map), 20);
  Markers markers = map.markers->toVector();
  for (Marker& marker : markers) setSecret(marker, true);
  map.markers = markers;
  EXPECT_EQ(settledHexesForPlayers(map), 0);
}

TEST(Secrets, ASecretTownStaysUnknownWhenItsPlaceIsDeletedOrCroppedOff) {
  Driver d(blankMap({14, 9}));
  foundCity(d, {4, 4});
  tickSecret(d, 0, true);
  d.submit("Resize...", {{"west", -5}});
  EXPECT_EQ(settledHexesForPlayers(d.map()), 0);
  d.act("Undo");
  d.tab().open.document.apply("Delete", deleteMarkers(d.map(), std::array{0}));
  EXPECT_EQ(settledHexesForPlayers(d.map()), 0);
}

TEST(Secrets, RenamingASecretPlaceDoesNotRenameAPublicOneWithIt) {
  Map map = blankMap({3, 3});
  map.markers = Markers{{{}, "Ambush", {}, {.secret = true}}, {{1, 1}, "Inn"}};
  EXPECT_EQ(replaceMarker(map, 0, {{}, "Traitor", {}, {.secret = true}}, std::array{0, 1}).markers->at(1).name, "Inn");
}

TEST(Secrets, TheMinimapKeepsNothingOfTheGameMastersMap) {
  const Map map = dataMap("cases/secrets/minimap/m");
  Minimap fresh;
  fresh.update(forPlayers(map));
  Minimap followed;
  followed.update(map);
  followed.update(forPlayers(map));
  EXPECT_TRUE(std::ranges::equal(followed.pixels(), fresh.pixels()));
}

TEST(Secrets, EachUserGetsAHexcrawlAndSitesOfTheirOwn) {
  std::set<std::uint32_t> seeds;
  for (int user = 0; user < 2; ++user) {
    Driver d(blankMap({9, 9}));
    d.act("New...");
    topDialog<NewMapForm>(d.tab()).choose(MapTemplate::kHexcrawl);
    seeds.insert(topDialog<NewMapForm>(d.tab()).recipe().seed);
    closeDialog(d.tab());
    d.act("Sites to explore...");
    seeds.insert(recipeOf({}, topDialog<GeneratorForm>(d.tab()).options).seed);
  }
  EXPECT_EQ(seeds.size(), 4);
}

TEST(Secrets, TheGameMastersExportHasItsOwnNameAndDoesNotCarryOver) {
  Driver d(withHidden(blankMap({4, 4}), CellSet(rectOf({}))));
  const std::vector<ExportChoice> offers = exportChoicesFor(d.editor.environment.formats, ExportPurpose::kEditor);
  std::set<std::string> names;
  for (const ExportAudience audience : {ExportAudience::kPlayers, ExportAudience::kGameMaster}) {
    chooseExport(d.tab(), offers.front());
    d.submit(ExportForm{.audience = audience});
    names.insert(topDialog<FileBrowser>(d.tab()).name);
    closeDialog(d.tab());
  }
  EXPECT_THAT(names, testing::ElementsAre("Untitled-gm.tmx", "Untitled-players.tmx"));

  openDialog(d.tab(), ExportForm{.audience = ExportAudience::kGameMaster});
  const ExportChoice own = *std::ranges::find(offers, "hexmap", [](ExportChoice offer) { return offer.format->id; });
  chooseExport(d.tab(), own);
  EXPECT_EQ(topDialog<ExportForm>(d.tab()).audienceFor(*own.format), ExportAudience::kPlayers);
}

}  // namespace
}  // namespace hexmap::test
