#include <set>
#include <sstream>
#include <tuple>

#include <gmock/gmock.h>

#include "editor/commands/actions.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/view_commands.h"
#include "editor/dialogs/help.h"
#include "editor/dialogs/new_map.h"
#include "editor/input/input.h"
#include "editor/tools/shared_options.h"
#include "map/builtin.h"
#include "scene/minimap.h"
#include "scene/picking.h"
#include "support/driver.h"
#include "support/options_by_id.h"
#include "support/property.h"

namespace hexmap::test {
namespace {

TEST(Keys, OnAzertyShortcutsFollowTheLetterAndTheCameraThePosition) {
  Driver d(blankMap({30, 30}));
  d.click({3, 3});
  const Camera camera = d.tab().camera;
  keyDown(d.tab(), {"Z", "W", kCtrl});
  EXPECT_EQ(d.steps(), 1);
  keyDown(d.tab(), {"W", "Z", kCtrl});
  EXPECT_EQ(d.steps(), 0);
  EXPECT_EQ(d.tab().camera, camera);
  keyDown(d.tab(), {"W", "Z"});
  EXPECT_LT(d.tab().camera.target.z, camera.target.z);
  keyDown(d.tab(), {"2", "é"});
  EXPECT_EQ(chosenTerrain(toolView(d.tab())), 1);
  keyDown(d.tab(), {";", "M"});
  EXPECT_EQ(d.editor.settings.tool, "smooth");
}

TEST(Keys, InAClashPositionWins) {
  Driver d(blankMap({30, 30}));
  keyDown(d.tab(), {"S", "R"});
  keyDown(d.tab(), {"]", "="});
  EXPECT_EQ(d.editor.settings.tool, "brush");
  EXPECT_EQ(numberById(d.editor.settings.tools, "radius"), 1);
}

/// From the symbols on the three rows of letters, and the two keys after the digits.
KeyboardLayout layoutWith(std::string_view symbols) {
  constexpr std::string_view kPositions = "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./-=";
  KeyboardLayout layout;
  for (std::size_t i = 0; i < kPositions.size(); ++i) {
    if (symbols.at(i) != kPositions[i]) layout[{kPositions[i]}] = {symbols[i]};
  }
  return layout;
}

TEST(Keys, EveryToolHasAKeyThatWorksAndIsShownOnEveryLayout) {
  for (const auto& [symbols, tool, label] : {std::tuple{"QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./-=", "buildings", "Z"},
                                             {"AZERTYUIOP^$QSDFGHJKLM%WXCVBN,;:!)=", "buildings", "W"},
                                             {"QWFPGJLUY;[]ARSTDHNEIO'ZXCVBKM,./-=", "raise", "D"},
                                             {"QWFPGJLUY;[]ARSTDHNEIO'ZXCVBKM,./-=", "fill", "E"},
                                             {"',.PYFGCRL/=AOEUIDHTNS-;QJKXBMWVZ[]", "road", "S"},
                                             {"QWERTZUIOP~+ASDFGHJKL*&YXCVBNM,.-?`", "farms", "Y"}}) {
    SCOPED_TRACE(symbols);
    Driver d(blankMap({30, 30}));
    d.editor.keyboard = layoutWith(symbols);
    rebindKeys(d.editor);
    EXPECT_EQ(shortcutText(actionWithId(d.editor.actions, fmt::format("tool.{}", tool))), label);
    for (const Tool& each : builtinTools()) {
      // As a user would: the key on which the label's letter is written.
      const Action& action = actionWithId(d.editor.actions, fmt::format("tool.{}", each.id));
      const Shortcut shown = parseShortcut(shortcutText(action)).value();
      const auto moved = std::ranges::find(d.editor.keyboard, shown.key, &KeyboardLayout::value_type::second);
      keyDown(d.tab(), {moved == d.editor.keyboard.end() ? shown.key : moved->first, shown.key, shown.keys});
      EXPECT_EQ(chosenTool(d.tab()).id, each.id);
    }
    for (const Action& action : d.editor.actions)
      EXPECT_EQ(clashOf(d.editor.actions, action, d.editor.keyboard), nullptr) << action.id;
  }
}

TEST(Keys, ThoseOfTheFirstReleaseStillDoTheSame) {
  const Actions actions = actionsFor(builtinTools());
  std::istringstream released(
      "B tool.brush F tool.fill R tool.raise Shift+R tool.raise L tool.level M tool.smooth N tool.roughen P tool.ramp "
      "V tool.select "
      "K tool.marker I tool.eyedropper U tool.water J tool.river O tool.road C tool.plants Y tool.farms Z "
      "tool.buildings "
      "Ctrl+N new Ctrl+O open Ctrl+S save Ctrl+Shift+S save-as Ctrl+E export Ctrl+Q quit Ctrl+Z undo Ctrl+Y redo "
      "Ctrl+Shift+Z redo "
      "Ctrl+X cut Ctrl+C copy Ctrl+V paste Delete delete Backspace delete X paste.turn-right Shift+X paste.turn-left "
      "H paste.flip-east-west Shift+H paste.flip-north-south Ctrl+A select.all Ctrl+I select.invert Ctrl+Shift+A "
      "select.none "
      "Escape cancel ] radius.more [ radius.less 1 colour.1 9 colour.9 Home view.frame T view.top = view.zoom-in + "
      "view.zoom-in "
      "- view.zoom-out G grid F3 statistics F1 shortcuts Ctrl+Shift+P search W camera.ahead Shift+A camera.left S "
      "camera.back "
      "Right camera.right Q camera.turn-left E camera.turn-right PageUp camera.tilt-down PageDown camera.tilt-up");
  for (std::string key, id; released >> key >> id;)
    EXPECT_EQ(actionFor(actions, pressOf(parseShortcut(key).value(), {})), &actionWithId(actions, id)) << key;
}

TEST(Keys, OneThatIsChosenWinsShowsItsClashAndIsRemembered) {
  const Scratch home;
  {
    Driver d(blankMap({30, 30}), {}, home.path());
    const auto rebind = [&](const char* action, const KeyPress& key) {
      openDialog(d.tab(), KeyBindingsDialog{.awaited = action});
      EXPECT_TRUE(takeKeyForBinding(d.tab(), {"Left Shift", "Left Shift", kShift}));
      EXPECT_TRUE(takeKeyForBinding(d.tab(), key));
      EXPECT_FALSE(takeKeyForBinding(d.tab(), key));
      closeDialog(d.tab());
    };
    rebind("tool.river", {"W", "W"});
    rebind("camera.left", {"B", "X"});
    rebind("undo", {"Escape", "Escape"});
    EXPECT_EQ(clashOf(d.editor.actions, d.actionNamed("Pan ahead"), {}), &d.actionNamed("River"));
    EXPECT_EQ(clashOf(d.editor.actions, d.actionNamed("Brush"), {}), &d.actionNamed("Pan left"));
    EXPECT_EQ(shortcutText(d.actionNamed("Undo")) + shortcutText(d.actionNamed("Brush")), "Ctrl+Z");
    d.wait(5);
    d.editor.settingsSaver.flush(d.editor.settings).value();
  }
  Driver later(blankMap({30, 30}), {}, home.path());
  const Camera camera = later.tab().camera;
  later.key("W");
  later.key("A");
  EXPECT_EQ(std::pair(chosenTool(later.tab()).name, later.tab().camera), std::pair(std::string_view("River"), camera));
  later.key("B");
  EXPECT_LT(later.tab().camera.target.x, camera.target.x);
  chooseKey(later.editor, "camera.left", " shift + CTRL + k ");
  EXPECT_EQ(shortcutText(later.actionNamed("Pan left")), "Ctrl+Shift+K");
}

TEST(Scrolling, AWheelZoomsAndTwoFingersPanUntilCtrlIsHeld) {
  Driver d(blankMap({30, 30}));
  const auto change = [&](glm::dvec2 notches, ModifierKeys keys = {}) {
    const Camera before = d.tab().camera;
    d.wait(0.25);
    scrolled(d.tab(), {640, 360}, notches, keys);
    return glm::sign(glm::round(
        glm::dvec3(planOf(d.tab().camera.target - before.target), d.tab().camera.distance - before.distance)));
  };
  EXPECT_EQ(change({0, 1}), glm::dvec3(0, 0, -1));
  EXPECT_EQ(change({1, 0}), glm::dvec3(1, 0, 0));
  EXPECT_EQ(change({0, -1}), glm::dvec3(0, 0, 1));
  EXPECT_EQ(change({-0.6, 0.8}), glm::dvec3(-1, -1, 0));
  EXPECT_EQ(change({0, -1}), glm::dvec3(0, 1, 0));
  EXPECT_EQ(change({0, 1}, kCtrl), glm::dvec3(0, 0, -1));
  d.act("Scrolling zooms (a mouse)");
  EXPECT_EQ(change({0, 1}), glm::dvec3(0, 0, -1));
}

TEST(Actions, NamesAndShortcutsAreUniqueAndSearchable) {
  const Actions actions = actionsFor(builtinTools());
  std::set<std::string> taken;
  for (const Action& action : actions) {
    EXPECT_TRUE(taken.insert("id " + action.id).second) << action.id;
    EXPECT_TRUE(taken.insert("name " + action.name).second) << action.name;
    for (std::size_t i = 0; i < action.shortcuts.size(); ++i)
      EXPECT_TRUE(taken.insert(shortcutText(action, i)).second) << action.name;
    EXPECT_THAT(searchActions(actions, action.name), testing::Contains(&action));
  }
  EXPECT_EQ(searchActions(actions, "TOP").front()->name, "Top view");
  EXPECT_EQ(searchActions(actions, "fold sym 3").size(), 1);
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
      const std::optional<MapRayHit> below = pick(map, {{view.eye.x, 1000, view.eye.z}, {0, -1, 0}});
      if (below) CLAIM(below->point.y < view.eye.y - view.near);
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
    for (const auto& [id, value] : {std::pair{"terrain", 8}, {"elevation", 20}, {"paint-elevation", 1}, {"radius", 5}})
      d.set(id, value);
    d.click({side / 2, side - 3});
    EXPECT_TRUE(kept.update(d.map()));
    Minimap fresh;
    fresh.update(d.map());
    EXPECT_TRUE(kept.pixels() == fresh.pixels());
    EXPECT_THAT(kept.pixels(), testing::Contains(vertexColour((*d.map().palette)[8].colour)));
    lookAt(d.tab(), fromMinimap(d.map().grid.shape(), {1, 0}));
    EXPECT_EQ(clamped(cellAt({}, planOf(d.tab().camera.target)), d.map().grid.bounds()), (Offset{side - 1, 0}));
  }
}

TEST(Camera, TheTopViewOfANewMapShowsAllOfIt) {
  for (const GridShape shape : {GridShape{48, 36}, {16, 17}, {30, 60}}) {
    for (const glm::ivec2 viewport : {glm::ivec2(944, 672), {1584, 960}}) {
      Driver d(blankMap({1, 1}));
      d.editor.viewport = viewport;
      d.submit(NewMapForm{shape});
      d.key("T");
      forEachIn(shape.bounds(), [&](Offset cell) {
        ASSERT_EQ(glm::clamp(d.pixelOf(cell), {}, glm::dvec2(viewport)), d.pixelOf(cell));
      });
    }
  }
}

TEST(Palette, TheChosenColourStaysChosenThroughUndo) {
  Driver d(blankMap({3, 3}));
  moveColour(d.tab(), 3, 0);
  finishJob(d.tab());
  d.act("Undo");
  EXPECT_EQ(d.map().palette->at(chosenTerrain(toolView(d.tab()))).name, "sand");
}

}  // namespace
}  // namespace hexmap::test
