#include <set>

#include "editor/edit_commands.h"
#include "editor/job.h"
#include "editor/minimap.h"
#include "map/builtin.h"
#include "mesh/picking.h"
#include "support/driver.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

TEST(Keys, OnAzertyShortcutsFollowTheLetterAndTheCameraThePosition) {
  Driver d(blankMap({30, 30}));
  d.click({3, 3});
  const Camera camera = d.editor.camera;
  keyDown(d.editor, {"Z", "W", kCtrl});
  EXPECT_EQ(d.steps(), 1);
  keyDown(d.editor, {"W", "Z", kCtrl});
  EXPECT_EQ(d.steps(), 0);
  EXPECT_EQ(d.editor.camera, camera);
  keyDown(d.editor, {"W", "Z"});
  EXPECT_LT(d.editor.camera.target.z, camera.target.z);
  keyDown(d.editor, {"2", "é"});
  EXPECT_EQ(chosenTerrain(d.editor), 1);
  keyDown(d.editor, {";", "M"});
  EXPECT_EQ(d.editor.settings.tools.tool, Tool::kSmooth);
}

TEST(Keys, InAClashPositionWins) {
  Driver d(blankMap({30, 30}));
  keyDown(d.editor, {"S", "R"});
  keyDown(d.editor, {"]", "="});
  EXPECT_EQ(d.editor.settings.tools.tool, Tool::kBrush);
  EXPECT_EQ(d.editor.settings.tools.radius, 1);
}

TEST(Actions, NamesAndShortcutsAreUniqueAndSearchable) {
  std::set<std::string> taken;
  for (const Action& action : allActions()) {
    EXPECT_TRUE(taken.insert("name " + action.name).second) << action.name;
    for (std::size_t i = 0; i < action.shortcuts.size(); ++i)
      EXPECT_TRUE(taken.insert(shortcutText(action, i)).second) << action.name;
    EXPECT_THAT(searchActions(action.name), testing::Contains(&action));
  }
  EXPECT_EQ(searchActions("TOP").front()->name, "Top view");
  EXPECT_EQ(searchActions("fold sym 3").size(), 1);
}

TEST(Idle, AnEditorAtRestAsksForNoTickAndReportsNoChange) {
  Driver d(blankMap({9, 9}));
  d.click({1, 1});
  d.key("W");
  d.wait(20);
  EXPECT_EQ(nextTick(d.editor), std::nullopt);
  EXPECT_FALSE(tick(d.editor, 1000));
}

TEST(Camera, NeverGoesUnderTheGround) {
  forRandomCases(30, [](Random& random) {
    const Map map = randomTerrain(random, 30);
    const glm::ivec2 pixels(800, 600);
    Camera camera = framed({}, map, pixels);
    for (int i = 0; i < 30; ++i) {
      camera = zoomed(camera, map, pixels, {within(random, 0, 800), within(random, 0, 600)}, within(random, 0.1, 1.5));
      camera = panned(orbited(camera, within(random, -90, 90), within(random, -50, 30)), map, pixels,
                      {within(random, -300, 300), within(random, -300, 300)});
      const View view = viewOf(camera, map, pixels);
      const std::optional<Pick> below = pick(map, {{view.eye.x, 1000, view.eye.z}, {0, -1, 0}});
      if (below) RC_ASSERT(below->point.y < view.eye.y - view.near);
    }
  });
}

TEST(Camera, FramingShowsEveryCellAndZoomKeepsThePointUnderTheCursor) {
  const Map map = rollingMap(50, 20);
  const glm::ivec2 pixels(900, 700);
  for (const Camera start : {Camera{}, Camera{.yaw = 70, .pitch = 20}, Camera{.top = true}}) {
    const Camera camera = framed(start, map, pixels);
    forEachIn(map.grid.bounds(), [&](Offset cell) {
      const glm::dvec2 pixel = pixelOf(viewOf(camera, map, pixels), topOf(map, cell)).value();
      ASSERT_TRUE(pixel.x > 0 && pixel.y > 0 && pixel.x < 900 && pixel.y < 700);
    });
    const glm::dvec2 cursor = pixelOf(viewOf(camera, map, pixels), topOf(map, {40, 15})).value();
    const glm::dvec3 under = pick(map, rayThrough(viewOf(camera, map, pixels), cursor)).value().point;
    EXPECT_LT(
        glm::distance(pixelOf(viewOf(zoomed(camera, map, pixels, cursor, 0.5), map, pixels), under).value(), cursor),
        0.01);
  }
}

TEST(Minimap, FollowsEditsAndMovesTheCamera) {
  for (const int side : {20, 600}) {
    Driver d(rollingMap(side, side));
    Minimap kept;
    kept.update(d.map());
    EXPECT_FALSE(kept.update(d.map()));
    d.editor.settings.tools = {.terrain = 8, .elevation = 20, .paintElevation = true, .radius = 5};
    d.click({side / 2, side - 3});
    EXPECT_TRUE(kept.update(d.map()));
    Minimap fresh;
    fresh.update(d.map());
    EXPECT_TRUE(kept.pixels() == fresh.pixels());
    EXPECT_THAT(kept.pixels(), testing::Contains(vertexColour((*d.map().palette)[8].colour)));
    lookAt(d.editor, fromMinimap(d.map().grid.shape(), {1, 0}));
    EXPECT_EQ(clamped(cellAt({}, planOf(d.editor.camera.target)), d.map().grid.bounds()), (Offset{side - 1, 0}));
  }
}

TEST(Settings, AreStoredWithoutWaitingForTheEnd) {
  Driver d(blankMap({3, 3}));
  d.key("]");
  d.wait(5);
  EXPECT_TRUE(eventually([&] { return loadSettings(d.folder / "settings.json").tools.radius == 1; }));
}

TEST(Settings, AreRememberedAndDamageCostsOnlyWhatItTouches) {
  const Scratch folder;
  Settings settings{.tools = {.tool = Tool::kRamp, .radius = 7},
                    .window = {10, 20, 900, 700, true},
                    .scalePercent = 150,
                    .grid = false};
  addRecent(settings, "/Štěpán/\"a\".hexmap");
  ASSERT_TRUE(saveSettings(settings, folder / "new/settings.json"));
  EXPECT_EQ(loadSettings(folder / "new/settings.json"), settings);

  const std::string text = textOf(folder / "new/settings.json");
  for (std::size_t length = 0; length + 1 < text.size(); length += 7)
    EXPECT_EQ(loadSettings(writeText(folder / "cut", text.substr(0, length))), Settings{});
  EXPECT_EQ(loadSettings(writeText(folder / "odd", R"({"tool": 99, "radius": "x", "scalePercent": 1e9, "grid": 0})")),
            Settings{.grid = false});
  EXPECT_EQ(loadSettings(folder.path()), Settings{});
}

TEST(Settings, ABadRecentEntryCostsNoOtherAndADamagedFileIsKept) {
  const Scratch folder;
  const Settings settings =
      loadSettings(writeText(folder / "s", R"({"radius": 7, "recent": ["/a", 3, null, "/b"], "grid": false})"));
  EXPECT_EQ(settings.tools.radius, 7);
  EXPECT_FALSE(settings.grid);
  EXPECT_EQ(settings.recent, (std::vector<Path>{"/a", "/b"}));
  const std::string damaged = R"({"radius": 7, "grid" 0})";
  EXPECT_EQ(loadSettings(writeText(folder / "s", damaged)).tools.radius, 7);
  EXPECT_EQ(textOf(folder / "s.damaged"), damaged);
}

TEST(Camera, TheTopViewOfANewMapShowsAllOfIt) {
  for (const GridShape shape : {GridShape{48, 36}, {16, 17}, {30, 60}}) {
    for (const glm::ivec2 viewport : {glm::ivec2(944, 672), {1584, 960}}) {
      Driver d(blankMap({1, 1}));
      d.editor.viewport = viewport;
      d.submit(NewMapForm{{shape}});
      d.key("T");
      forEachIn(shape.bounds(), [&](Offset cell) {
        ASSERT_EQ(glm::clamp(d.pixelOf(cell), {}, glm::dvec2(viewport)), d.pixelOf(cell));
      });
    }
  }
}

TEST(Palette, TheChosenColourStaysChosenThroughUndo) {
  Driver d(blankMap({3, 3}));
  moveColour(d.editor, 3, 0);
  finishJob(d.editor);
  d.act("Undo");
  EXPECT_EQ(d.map().palette->at(chosenTerrain(d.editor)).name, "sand");
}

}  // namespace
}  // namespace hexmap::test
