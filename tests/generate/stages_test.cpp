#include <gmock/gmock.h>

#include "editor/dialogs/generator_form.h"
#include "editor/dialogs/new_map.h"
#include "generate/worlds.h"
#include "map/grid_edit.h"
#include "map/validate.h"
#include "support/driver.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

namespace {

using enum GeneratorStage;
using testing::HasSubstr;

Map after(const Map& map, GeneratorStages stages, const CellSet& selection = {}, const WorldRecipe& recipe = {}) {
  return runStages(map, recipe, stages, selection).value().map;
}

/// A world's ground with nothing on it, as if it had been sculpted.
Map bareGround() {
  Map map = worldOf({.rivers = 0, .lakes = 0, .forests = 0, .towns = 0});
  map.grid = changeCells(map.grid, CellSet(map.grid.bounds()), [](Offset, HexCell& cell) { cell.terrain = 0; });
  map.palette = blankMap({1, 1}).palette;
  return map;
}

/// With only `layers` of each cell.
HexGrid only(const Map& map, const std::function<HexCell(const HexCell&)>& layers) {
  return makeGrid(map.grid.shape(), [&](Offset at) { return layers(map.grid.at(at)); });
}

HexCell groundOf(const HexCell& cell) { return {.elevation = cell.elevation, .water = cell.water}; }

TEST(Stages, EachDoesItsOwnWorkOnSculptedGround) {
  const Map bare = bareGround();
  const Map worn = after(bare, {kErosion});
  int lowered = 0;
  forEachIn(bare.grid.bounds(), [&](Offset at) {
    ASSERT_LE(worn.grid.at(at).level(), bare.grid.at(at).level());
    ASSERT_EQ(worn.grid.at(at).water, bare.grid.at(at).water);
    lowered += worn.grid.at(at).level() < bare.grid.at(at).level() ? 1 : 0;
  });
  EXPECT_GT(lowered, 100);

  const Map watered = after(bare, {kRivers});
  EXPECT_GT(countCells(watered, [](const HexCell& cell) { return cell.river != 0; }), 40);
  const Map painted = after(watered, {kClimate}, {}, {.moisture = 0.4});
  for (const char* kind : {"grass", "forest", "rock", "desert"})
    EXPECT_GT(countCells(painted, ofKind(painted, kind)), 20) << kind;
  const Map wooded = after(painted, {kForests});
  EXPECT_GT(countCells(wooded, [](const HexCell& cell) { return cell.plants > 0; }), 200);
  const Map settled = after(wooded, {kTowns});
  EXPECT_GT(settled.markers->size(), 8);
  EXPECT_GT(countCells(settled, [](const HexCell& cell) { return cell.roads != 0; }), 60);
  const Map game = after(settled, {kRegions, kSites, kPlayers}, {}, {.regions = 7, .sites = 5, .players = 3});
  EXPECT_EQ(game.fields->at(0).regions->size(), 7);
  EXPECT_EQ(game.markers->size(), settled.markers->size() + 5 + 3);

  EXPECT_EQ(only(game, groundOf), only(watered, groundOf));
  EXPECT_EQ(firstFault(checkMap(game)), "");
  EXPECT_THAT(runStages(game, {}, {kPlayers}).error(), HasSubstr("has starts already"));
}

TEST(Stages, NewLandStaysInItsSelectionAndMeetsWhatIsAround) {
  Map before = blankMap({60, 50});
  before.grid = changeCells(before.grid, CellSet(before.grid.bounds()),
                            [](Offset at, HexCell& cell) { cell.setLevel(at.col / 8); });
  const CellRect rect{{11, 9}, {48, 41}};
  const Map made =
      after(before, kUsualStages, CellSet(rect), {.preset = WorldPreset::kHighlands, .land = 0.95, .lakes = 0});
  int changed = 0;
  forEachIn(before.grid.bounds(), [&](Offset at) {
    const int rise = made.grid.at(at).level() - before.grid.at(at).level();
    changed += rise != 0 ? 1 : 0;
    if (!rect.contains(at)) {
      ASSERT_EQ(made.grid.at(at), before.grid.at(at));
    } else if (!grown(rect, -1).contains(at)) {
      EXPECT_LE(std::abs(rise), 1) << at.col << "," << at.row;
    }
  });
  EXPECT_GT(changed, rect.area() / 3);
  EXPECT_EQ(firstFault(checkMap(made)), "");
}

TEST(Stages, AnyOfThemOnAnyMapLosesNoneOfItsGame) {
  forRandomCases(80, [](Random& random) {
    const Map map = randomGame(random, 30);
    GeneratorStages stages;
    for (int i = 0; i < 3; ++i) stages.add(static_cast<GeneratorStage>(between(random, 0, static_cast<int>(kSites))));
    const CellRect rect = overlap(grown(rectOf(existingCell(random, map)), between(random, 0, 9)), map.grid.bounds());
    const Map made = after(map, stages, between(random, 0, 1) == 0 ? CellSet() : CellSet(rect),
                           recipeOf(map.grid.shape(), randomOptions(optionsOfStages(stages), random)));
    CLAIM(validate(made).has_value());
    CLAIM(std::equal(map.markers->begin(), map.markers->end(), made.markers->begin()));
    CLAIM(std::equal(map.fields->begin(), map.fields->end(), made.fields->begin()));
    const auto board = [](const HexCell& cell) { return HexCell{.absent = cell.absent}; };
    CLAIM(only(made, board) == only(map, board) && made.fog == map.fog);
  });
}

TEST(Stages, RunAgainOnAWorldTheyLeaveNoFault) {
  forRandomCases(40, [](Random& random) {
    const Map map = worldOf({{50, 40, kLayouts[between(random, 0, 3)]}, static_cast<std::uint32_t>(random())});
    const GeneratorStages stages{static_cast<GeneratorStage>(between(random, 1, static_cast<int>(kTowns)))};
    const CellRect rect = overlap(grown(rectOf(cellIn(random, map.grid.bounds())), 12), map.grid.bounds());
    const Map made = after(map, stages, between(random, 0, 1) == 0 ? CellSet() : CellSet(rect),
                           recipeOf(map.grid.shape(), randomOptions(optionsOfStages(stages), random)));
    CLAIM(firstFault(checkMap(made)).empty());
  });
}

TEST(Stages, StartsThatTieEverywhereAreCalledUnfair) {
  Map map = blankMap({9, 9});
  map.grid = makeGrid(map.grid.shape(), [](Offset) { return HexCell{.roads = 63}; });
  map.rules.road = 0;
  EXPECT_THAT(runStages(map, {}, {kPlayers}).value().shortfalls, testing::Contains(HasSubstr("not fair")));
}

/// Until its background work is done.
void settleForm(Driver& d) {
  ASSERT_TRUE(eventually([&] {
    tick(d.editor, 0);
    return !d.tab().dialogs.back().busy();
  }));
}

TEST(Stages, InTheEditorEachIsPreviewedAndIsOneStep) {
  Driver d(bareGround());
  select(d.tab().open, CellSet({{4, 4}, {70, 56}}));
  for (const GeneratorCommand& row : allGeneratorCommands()) {
    const Map before = d.map();
    const int steps = d.steps();
    d.act(std::string(row.title) + "...");
    settleForm(d);
    EXPECT_NE(d.map(), before) << row.id;
    closeDialog(d.tab());
    EXPECT_EQ(d.map(), before) << row.id;

    d.act(std::string(row.title) + "...");
    settleForm(d);
    const Map previewed = d.map();
    applyForm(d.tab());
    finishJob(d.tab());
    EXPECT_TRUE(asOldFile(bytesOf(d.map())) == asOldFile(bytesOf(previewed))) << row.id;
    EXPECT_EQ(d.steps(), steps + 1) << row.id;
    d.act("Undo");
    EXPECT_EQ(d.map(), before) << row.id;
  }
}

TEST(Generating, TheDialogOffersSeveralSeedsAndMakesAWorldAgain) {
  const Map map = worldOf(
      recipeWith({40, 30, kLayouts[2]}, {{"preset", "islands"}, {"seed", "77"}, {"players", "2"}, {"lakes", "0.6"}}));
  Driver d(map);
  d.act("Generate a world...");
  settleForm(d);
  EXPECT_EQ(topDialog<NewMapForm>(d.tab()).result->map, map);
  EXPECT_EQ(topDialog<NewMapForm>(d.tab()).variants.pictures.size(), SeedThumbnails::kCount);
}

}  // namespace

}  // namespace
}  // namespace hexmap::test
