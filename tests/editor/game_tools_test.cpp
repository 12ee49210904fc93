#include <gmock/gmock.h>

#include "edit/field_edit.h"
#include "edit/flood_fill.h"
#include "edit/marker_edit.h"
#include "edit/paint.h"
#include "editor/commands/actions.h"
#include "editor/commands/field_commands.h"
#include "editor/commands/marker_commands.h"
#include "editor/dialogs/export.h"
#include "editor/dialogs/file_browser.h"
#include "editor/input/input.h"
#include "editor/labels.h"
#include "map/builtin.h"
#include "map/landscape.h"
#include "map/players/players.h"
#include "map/reframe.h"
#include "support/driver.h"
#include "support/maps.h"
#include "theme/model.h"

namespace hexmap::test {
namespace {

Map withRealms(Map map) {
  map = addField(map, {.name = "realm", .regions = Regions{{"Arn", rgb(0xaa3333)}, {"Bel", rgb(0x3333aa)}}}).value();
  return addField(map, {.name = "ore", .kind = FieldKind::kNumber}).value();
}

const Field& fieldOf(const Driver& d, int index) { return d.map().fields->at(index); }

int countOf(const Field& field, int value) {
  return cellsWhere(field.cells.bounds(), [&](Offset cell) { return field.at(cell) == value; }).size();
}

TEST(FieldTools, TheBrushTheFillAndTheSelectionPaintAFieldAndLeaveTheGround) {
  Driver d(withRealms(blankMap({9, 5})));
  const HexGrid ground = d.map().grid;
  chooseFieldValue(d.tab(), 0, 2);
  d.drag({4, 0}, {4, 4});
  const int border = countOf(fieldOf(d, 0), 2);
  chooseFieldValue(d.tab(), 0, 1);
  d.key("F");
  d.set("likeness", 3);
  d.click({0, 0});
  EXPECT_EQ(countOf(fieldOf(d, 0), 2), border);
  EXPECT_EQ(std::pair(fieldOf(d, 0).at({1, 4}), fieldOf(d, 0).at({8, 4})), std::pair(1, 0));

  select(d.tab().open, CellSet({{0, 0}, {3, 2}}));
  chooseFieldValue(d.tab(), 1, -40);
  d.act("Paint the selection");
  EXPECT_EQ(countOf(fieldOf(d, 1), -40), 6);
  EXPECT_TRUE(d.map().grid == ground);

  chooseFieldValue(d.tab(), 0, 1);
  d.act("Delete the region");
  EXPECT_EQ(fieldOf(d, 0).regions->at(0).name, "Bel");
  EXPECT_EQ(countOf(fieldOf(d, 0), 1), border);
}

TEST(FieldTools, APasteTurnsFieldsAlongBringsThemToAnotherMapAndKeepsSecretsApart) {
  Map source = paintField(paintField(withRealms(blankMap({9, 9})), 0, CellSet(rectOf({5, 4})), 2), 1,
                          CellSet(rectOf({5, 4})), 7);
  Field ore = source.fields->at(1);
  ore.secret = true;
  source = replaceField(source, 1, ore);
  source.markers = Markers{{{5, 4}, "Mine", {}, {.icon = "mine", .note = "Deep", .secret = true}}};
  const CopiedCells clip = copyCells(source, CellSet({{3, 4}, {6, 5}}));

  Map target = addField(blankMap({9, 9}), {.name = "ore", .kind = FieldKind::kNumber}).value();
  for (int times = 0; times < 2; ++times) target = paste(target, clip, {{4, 4}, {3}}, {}).value();
  ASSERT_EQ(target.fields->size(), 3);
  EXPECT_TRUE(target.fields->at(0).cells.extent().blank());
  EXPECT_EQ(valueText(target.fields->at(1), target.fields->at(1).at({3, 4})), "realm: Bel");
  EXPECT_EQ(target.fields->at(1).regions->size(), 1);
  EXPECT_EQ(valueText(target.fields->at(2), target.fields->at(2).at({3, 4})), "ore 2 7");
  EXPECT_TRUE(target.fields->at(2).secret);
  EXPECT_EQ(*target.markers, (Markers{{{3, 4}, "Mine", {}, source.markers->at(0).details}}));
  EXPECT_EQ(reframe(target, {{2, 3}, {12, 9}}).value().fields->at(2).at({1, 1}), 7);
}

TEST(ShapeTool, CutsOutAndRestoresWithAllThatACellHeldAndOtherToolsPassItBy) {
  const Map before = withCell(blankMap({7, 7}), {3, 3}, {2, 1, 0, 0, 0, 0, 1});
  Driver d(before);
  d.act("Shape");
  d.click({3, 3});
  EXPECT_EQ(d.map().grid.at({3, 3}).absent, 1);
  EXPECT_FALSE(hoveredCell(d.tab()));
  d.key("R");
  d.set("radius", 1);
  d.click({3, 3});
  d.click({3, 3}, kShift);
  d.key("K");
  d.click({3, 3});
  d.act("Shape");
  d.set("radius", 0);
  // At a slant, the pointer is then over the skirt behind the hole.
  d.tab().camera = framed({}, d.map(), d.editor.viewport);
  d.click({3, 3}, kShift);
  EXPECT_TRUE(d.map() == before);
}

TEST(Wrap, StrokesRoadsFillsAndCopiesCrossTheSeam) {
  Driver d(withWrap(blankMap({12, 7}), true).value());
  d.tab().camera = {.target = topOf(d.map(), {0, 3}), .distance = 40, .top = true};
  d.drag({-2, 1}, {1, 1});
  const CellSet painted =
      cellsWhere(d.map().grid.bounds(), [&](Offset cell) { return d.map().grid.at(cell).terrain != 0; });
  EXPECT_EQ(painted, CellSet({{10, 1}, {12, 2}}) | CellSet({{0, 1}, {2, 2}}));
  EXPECT_EQ(similarCells(d.map().grid, {}, {1, 1}, CellMatchRule::kColour, true, d.map().grid.bounds()), painted);

  d.key("O");
  d.click({1, 3});
  d.click({-2, 3});
  EXPECT_EQ(std::pair(d.map().grid.at({11, 3}).roads, d.map().grid.at({5, 3}).roads),
            std::pair(std::uint8_t{0b10010}, std::uint8_t{0}));
  d.key("J");
  d.drag({-1, 5}, {1, 5});
  EXPECT_EQ(riverEdges(d.map().grid, {0, 5}), 0b10010);

  d.key("V");
  d.drag({-2, 1}, {1, 1});
  EXPECT_EQ(*selectionOf(d.tab().open), painted);
  d.act("Copy");
  d.act("Paste");
  d.click({5, 6});
  EXPECT_EQ(cellsWhere({{0, 6}, {12, 7}}, [&](Offset cell) { return d.map().grid.at(cell).terrain != 0; }),
            CellSet({{3, 6}, {7, 7}}));
}

TEST(Wrap, OneCanPanOnForEverAndAStrokeFollows) {
  Driver d(withWrap(blankMap({40, 3}), true).value());
  d.tab().camera = {.target = topOf(d.map(), {38, 1}), .distance = 20, .top = true};
  d.press({38, 1});
  const glm::dvec2 pixel = *d.tab().input.pixel;
  const double step = kCellWidth * pixelsPerRadius(viewOf(d.tab()), d.tab().camera.target);
  for (int i = 0; i < 4; ++i) {
    d.tab().camera = panned(d.tab().camera, d.map(), d.editor.viewport, {-step, 0});
    pointerMove(d.tab(), pixel);
  }
  d.release();
  EXPECT_EQ(hoveredCell(d.tab()), (Offset{2, 1}));
  EXPECT_EQ(cellsWhere(d.map().grid.bounds(), [&](Offset cell) { return d.map().grid.at(cell).terrain != 0; }).size(),
            5);
}

TEST(RoadTool, GoesRoundWhatIsDearOrImpassable) {
  Map map = blankMap({9, 5});
  map.grid = paintCells(map.grid, CellSet({{4, 0}, {5, 4}}), {.terrain = 1});
  for (const Property& rule : {Property{"cost", "30"}, Property{"passable", "false"}}) {
    Driver d(replaceEntry(map, 1, {"bog", {}, {{rule}}}));
    d.key("O");
    d.click({0, 0});
    d.click({8, 0});
    EXPECT_NE(d.map().grid.at({4, 4}).roads, 0);
  }
}

TEST(Measures, TheRulerGivesDistanceRouteAndWhatBlocksTheLineAndStaysInView) {
  Map map = withCell(blankMap({9, 3}), {4, 1}, {.elevation = 5});
  map.scale = {6, "miles"};
  map.numbering = HexNumbering::kWargame;
  Driver d(map);
  d.key("F8");
  d.click({1, 1});
  const std::string text = "6 hexes, 36 miles\nRoute of 7 steps, cost 7\nOut of sight: high ground at 0502";
  EXPECT_EQ(d.hover({7, 1}).measure->text, text);
  d.click({7, 1});
  d.tab().input.pixel.reset();
  refreshPreview(d.tab());
  EXPECT_EQ(d.tab().use.preview.measure->text, text);
  EXPECT_EQ(*displayedMapOf(d.tab()).overlays.blocked, CellSet(rectOf({4, 1})));
  EXPECT_EQ(measurementLinesOf(displayedMapOf(d.tab())).routes.size(), 1);

  d.key("F9");
  d.set("range-budget", 1);
  EXPECT_EQ(d.hover({3, 1}).measure->text, "5 hexes in range");
  EXPECT_EQ(d.steps(), 0);
}

TEST(Fog, RevealsWhatCanBeSeenFromACell) {
  Driver d(withCell(blankMap({9, 1}), {4, 0}, {.elevation = 5}));
  d.act("Hide all hexes");
  d.key("F7");
  d.set("fog-mode", 2);
  d.click({1, 0});
  EXPECT_EQ(CellSet(d.map().grid.bounds()) - hiddenHexesOf(d.map()), CellSet({{0, 0}, {5, 1}}));
}

TEST(Fog, WhilePlayersWatchNoKeyShowsThemASecretOrEditsTheMap) {
  Driver d(blankMap({5, 5}));
  d.act("Hide all hexes");
  const Map hidden = d.map();
  d.key("F5");
  EXPECT_EQ(chosenTool(d.tab()).id, "ruler");
  for (const Action& action : d.editor.actions) {
    if (action.id == "quit" || action.id == "view.present" || action.id == "cancel") continue;
    runAction(d.tab(), action);
    finishJob(d.tab());
    while (!d.tab().dialogs.empty()) closeDialog(d.tab());
    ASSERT_EQ(d.tab().open.players.mode, ViewMode::kPresentation) << action.id;
    ASSERT_TRUE(d.map() == hidden) << action.id;
  }
  openPath(d.tab(), dataPath("flat_odd.hexmap"));
  for (int i = 0; i < 3; ++i) d.key("Escape");
  EXPECT_EQ(d.tab().open.players.mode, ViewMode::kPlayersView);

  d.tab().camera = framed({.top = true}, d.map(), d.editor.viewport);
  d.key("F7");
  d.click({2, 2});
  EXPECT_FALSE(isFog(displayedMapOf(d.tab()).map, displayedMapOf(d.tab()).map.grid.at({2, 2})));
  for (int i = 0; i < 2; ++i) d.act("Undo");
  EXPECT_TRUE(d.map() == hidden);
}

TEST(Places, TheListIsSearchedAndSortedAndSeveralAreEditedAtOnce) {
  Map map = blankMap({9, 9});
  map.markers = Markers{{{5, 1}, "Ruin 10", {}, {.icon = "ruins"}},
                        {{1, 5}, "ruin 9", {}, {.note = "An OGRE"}},
                        {{3, 3}, "Inn", {}, {.icon = "inn", .secret = true}}};
  map = withUids(map);
  using testing::ElementsAre;
  EXPECT_THAT(listMarkers(map, "", MarkerOrder::kByName), ElementsAre(2, 1, 0));
  EXPECT_THAT(listMarkers(map, "", MarkerOrder::kByPlace), ElementsAre(1, 2, 0));
  EXPECT_THAT(listMarkers(map, " ogre RUIN", MarkerOrder::kAsAdded), ElementsAre(1));
  EXPECT_THAT(listMarkers(map, "secret", MarkerOrder::kByIcon), ElementsAre(2));

  Driver d(map);
  d.key("K");
  d.click({5, 1});
  d.click({1, 5}, kShift);
  Marker changed = map.markers->at(0);
  changed.details.secret = true;
  const Map edited =
      setStarts(replaceMarker(d.map(), 0, changed, editedMarkers(d.tab())), editedMarkers(d.tab()), true);
  EXPECT_EQ(withoutUids(*edited.markers).at(1),
            (Marker{{1, 5}, "ruin 9", {{{"player", "2"}}}, {.note = "An OGRE", .secret = true}}));
  d.key("Delete");
  EXPECT_EQ(*d.map().markers, Markers{map.markers->at(2)});
}

TEST(Checking, FollowsEditsOfASmallMapAndShowsTheTerritories) {
  Map map = blankMap({9, 1});
  map.markers = Markers{{{0, 0}, "A"}, {{8, 0}, "B"}};
  Driver d(setStarts(map, std::array{0, 1}, true));
  d.act("Check the map");
  EXPECT_EQ(countOf(displayedMapOf(d.tab()).overlays.fields->at(0), 1), 4);
  d.act("Keep the territories as a field");
  EXPECT_EQ(valueText(fieldOf(d, 0), fieldOf(d, 0).at({5, 0})), "territory: B");
  d.act("Shape");
  d.click({2, 0});
  d.wait(0.25);
  EXPECT_EQ(d.tab().open.checked->findings.faultCount, 1);
  EXPECT_EQ(countOf(displayedMapOf(d.tab()).overlays.fields->at(0), 1), 2);
}

TEST(Exporting, AMapForThePlayersIsTheDefaultAndNeverReplacesTheWholeOne) {
  Random random(5);
  const Map map = withOtherSecrets(blankMap({4, 4}), random);
  Driver d(map);
  d.saveAs(d.folder / "a.hexmap");
  d.editor.settings.exportFormat = "hexmap";
  d.submit(ExportForm{});
  EXPECT_EQ(topDialog<FileBrowser>(d.tab()).name, "a-players.hexmap");
  d.chooseFile(d.folder / "a.hexmap");
  d.answer("Replace");
  EXPECT_THAT(d.promptText(), testing::HasSubstr("the map's own file"));
  d.answer("OK");
  d.submit(ExportForm{});
  d.chooseFile(d.folder / "b.hexmap");
  EXPECT_THAT(d.promptText(), testing::HasSubstr("This is for the players"));
  EXPECT_EQ(loadMap(basicFormats(), d.folder / "a.hexmap").value().map, map);
  EXPECT_EQ(textOf(d.folder / "b.hexmap"), bytesOf(forPlayers(map)));
}

}  // namespace
}  // namespace hexmap::test
