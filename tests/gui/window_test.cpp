
#include <chrono>
#include <csignal>
#include <regex>

#include <gmock/gmock.h>

#include "editor/dialogs/map_templates.h"
#include "editor/storage/examples.h"
#include "editor/storage/settings.h"
#include "gui/desktop.h"
#include "gui/session.h"
#include "map/builtin.h"
#include "support/exported.h"

namespace hexmap::test {
namespace {

TEST(Window, PaintRaiseOrbitUndoSaveAndReopen) {
  Session s;
  s.desktop.drag(s.cell(2, 4), s.cell(9, 4));
  EXPECT_TRUE(s.desktop.waitForColour(s.cell(5, 4), s.colour(kSea)));
  s.desktop.input("key r");
  s.desktop.click(s.cell(5, 7));
  s.desktop.click(s.cell(8, 7));
  s.desktop.input("key ctrl+z");
  EXPECT_TRUE(s.desktop.waitForTitle("*map.hexmap"));
  // Half a turn takes the painted row to the other side of the middle.
  s.desktop.drag({500, 100}, {1001, 100}, 3);
  EXPECT_TRUE(s.desktop.waitForColour(s.cell(5, 4), s.colour(0)));

  Map expected = withCell(s.blank, {5, 7}, {.elevation = 1});
  for (int col = 2; col <= 9; ++col) expected = withCell(expected, {col, 4}, {kSea});
  EXPECT_EQ(bytesOf(s.save()), bytesOf(expected));
  s.desktop.input("key ctrl+q");
  EXPECT_EQ(s.desktop.editor->wait().status, 0);
  EXPECT_EQ(loadSettings(s.desktop.home / "config/hexmap/settings.json").tool, "raise");

  s.desktop.start();
  s.desktop.input("key ctrl+o");
  s.desktop.type("map.hexmap\n");
  ASSERT_TRUE(s.desktop.waitForTitle("map.hexmap"));
  EXPECT_TRUE(s.desktop.waitForColour(s.desktop.cell(expected, {5, 4}), s.colour(kSea)));
  EXPECT_TRUE(s.desktop.waitForColour(s.desktop.cell(expected, {5, 2}), s.colour(0)));
}

TEST(Window, ExportsABattleMapAndRemembersTheChoice) {
  const Session s;
  s.desktop.input("key ctrl+e Down Down Return Return");
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(s.desktop.home / "map.png"); }));
  const Image picture = decodeImage(textOf(s.desktop.home / "map.png"));
  EXPECT_EQ(picture.width, 1250);
  // The mean of a patch, since grass has a grain.
  glm::dvec3 mean(0);
  forEachIn(CellRect{{20, 38}, {80, 78}}, [&](Offset pixel) {
    const Colour seen = picture.at(pixel.col, pixel.row);
    mean += glm::dvec3(seen.r, seen.g, seen.b) / 2400.0;
  });
  const glm::u8vec3 rounded(glm::round(mean));
  EXPECT_LE(difference({rounded.r, rounded.g, rounded.b}, s.colour(0)), 5);
  s.desktop.input("key Return");
  s.desktop.editor->signal(SIGTERM);
  EXPECT_TRUE(eventually(
      [&] { return loadSettings(s.desktop.home / "config/hexmap/settings.json").exportFormat == "battlemap"; }));
}

TEST(Window, AnIslandWithAMountainALakeARiverARoadATownAndItsPictureTakeSixteenGestures) {
  Desktop desktop;
  desktop.start();
  const Map island = withTemplateApplied(blankMap({30, 24}), MapTemplate::kIsland);
  const auto at = [&](int col, int row) { return desktop.cell(island, {col, row}); };
  // New, Island, Create.
  for (const glm::ivec2 button : {glm::ivec2(965, 12), {168, 170}, {192, 668}}) desktop.click(button);
  ASSERT_TRUE(desktop.waitForColour({100, 50}, rgb(0x3a7dd6)));
  desktop.click(at(13, 8));
  desktop.click({408, 58});
  desktop.click(at(10, 14));
  desktop.click({444, 58});
  desktop.drag(at(12, 11), at(10, 14));
  desktop.click({609, 58});
  desktop.click(at(19, 12));
  desktop.type("Port Ash\n");
  desktop.click({481, 58});
  desktop.drag(at(19, 12), at(15, 15));
  // Save a picture, Save, and the name.
  desktop.click({1120, 12});
  desktop.input("key Return");
  desktop.type("island\n");
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(desktop.home / "island.png"); }));
  EXPECT_EQ(decodeImage(textOf(desktop.home / "island.png")).width, 1920);

  ASSERT_TRUE(eventually([&] {
    return desktop.recoveryCopies().size() == 1 && desktop.recoveryCopies()[0].grid.extent().layers().roads != 0;
  }));
  const Map made = desktop.recoveryCopies().at(0);
  EXPECT_EQ(made.palette->at(made.grid.at({13, 8}).terrain).name, "snow");
  EXPECT_GT(made.grid.at({10, 14}).water, 0);
  EXPECT_NE(made.grid.at({12, 11}).river, 0);
  EXPECT_EQ(std::pair(made.markers->at(0).name, +made.grid.at({19, 12}).buildings),
            std::pair(std::string("Port Ash"), 3));
}

TEST(Window, HelpOpensTheManualWhoseLinksAndPicturesAreAllThere) {
  Desktop desktop;
  const Path opener = writeText(
      desktop.home / "bin/xdg-open",
      "#!/bin/bash\n/bin/grep SigBlk /proc/self/status >\"$HOME/blocked\"\nprintf %s \"$1\" >\"$HOME/opened\"\n");
  std::filesystem::permissions(opener, std::filesystem::perms::owner_all);
  desktop.wrapper = {"PATH=" + opener.parent_path().string()};
  desktop.start();
  desktop.runCommand("manual");
  EXPECT_TRUE(eventually([&] { return textOf(desktop.home / "opened").ends_with("/manual/first%2Dmap.html"); }));

  EXPECT_EQ(textOf(desktop.home / "blocked"), "SigBlk:\t0000000000000000\n");

  const Path manual = Path(HEXMAP_PROGRAM).parent_path() / "manual";
  const std::regex link(R"re((?:href|src)="([^"#:]*)(?:#([^"]*))?")re");
  int links = 0;
  for (const std::string& name : namesIn(manual)) {
    const std::string page = name.ends_with(".html") ? textOf(manual / name) : "";
    for (std::sregex_iterator found(page.begin(), page.end(), link); found != std::sregex_iterator();
         ++found, ++links) {
      const std::string target = textOf(manual / (found->str(1).empty() ? name : found->str(1)));
      EXPECT_TRUE(!target.empty() && (found->str(2).empty() || target.contains("id=\"" + found->str(2) + '"')))
          << name << ' ' << found->str();
    }
  }
  EXPECT_GT(links, 50);
}

TEST(Window, OpensADroppedFile) {
  Desktop desktop;
  desktop.start();
  desktop.dropFile(writeText(desktop.home / "dropped.hexmap", bytesOf(blankMap({3, 3}))));
  EXPECT_TRUE(desktop.waitForTitle("dropped.hexmap"));
}

TEST(Window, OnAzertyUndoIsAtTheLetterZAndHousesHaveAKey) {
  Desktop desktop;
  // Xvfb gives the keyboard of fake input its own layout when that is first used.
  desktop.input("key shift");
  ASSERT_EQ(run(desktop.command({"setxkbmap", "fr"})).status, 0);
  desktop.start({writeText(desktop.home / "map.hexmap", bytesOf(blankMap({3, 3})))});
  desktop.click(desktop.cell(blankMap({3, 3}), {1, 1}));
  ASSERT_TRUE(desktop.waitForTitle("*map.hexmap"));
  // Key 25 is where a US keyboard has W, and 52 where it has Z.
  desktop.input("keydown ctrl key 25 keyup ctrl");
  EXPECT_TRUE(desktop.waitForTitle("map.hexmap"));
  desktop.input("key 52");
  EXPECT_TRUE(
      eventually([&] { return loadSettings(desktop.home / "config/hexmap/settings.json").tool == "buildings"; }));
}

TEST(Window, AtDoubleScaleAClickHitsTheCellUnderIt) {
  const Session s(2);
  s.desktop.click(s.cell(11, 9));
  EXPECT_EQ(s.save(), withCell(s.blank, {11, 9}, {kSea}));
}

TEST(Window, InputInAPanelChangesNeitherMapNorCamera) {
  const Session s;
  s.desktop.drag({150, 268}, s.cell(3, 3));
  s.desktop.drag({150, 268}, {200, 600}, 3);
  s.desktop.input("click 4 click 4");
  s.desktop.runCommand("edit the terrain");
  s.desktop.type("wasd r1 %s##\n");
  // Had the camera moved or the tool changed, this would do something else.
  s.desktop.click(s.cell(11, 9));
  const Map saved = s.save();
  EXPECT_EQ(saved.grid, withCell(s.blank, {11, 9}, {kSea}).grid);
  EXPECT_EQ((*saved.palette)[kSea].name, "wasd r1 %s##");
}

TEST(Window, AFieldWithTheCaretKeepsItsEmojiAndNeverTakesInAPreview) {
  Desktop desktop;
  Map map = blankMap({12, 10});
  map.scale.unit = "keep 🏰";
  desktop.start({writeText(desktop.home / "map.hexmap", bytesOf(map))});
  desktop.click(kMapTab);
  desktop.click(kUnitField);
  desktop.input("key ctrl+n Escape r");
  desktop.click(desktop.cell(map, {3, 3}));
  desktop.input("key ctrl+s");
  EXPECT_TRUE(
      eventually([&] { return mapFromFile(desktop.home / "map.hexmap") == withCell(map, {3, 3}, {.elevation = 1}); }));
}

TEST(Window, AStrokeEndsOnReleaseOverAPanelAndOnLossOfFocus) {
  const Session s;
  s.desktop.drag(s.cell(1, 1), {150, 650});
  s.desktop.input(fmt::format("mousemove {} {} mousemove {} {} mousedown 1", s.cell(6, 6).x, s.cell(6, 6).y,
                              s.cell(9, 2).x, s.cell(9, 2).y));
  const Map expected = withCell(withCell(s.blank, {1, 1}, {kSea}), {9, 2}, {kSea});
  EXPECT_TRUE(s.desktop.waitForColour(s.cell(1, 1), s.colour(kSea)));
  s.desktop.removeFocus();
  // Saving waits for no stroke, so it works only if this one has ended.
  s.desktop.input(fmt::format("windowfocus --sync {}", s.desktop.window()));
  EXPECT_EQ(s.save(), expected);
}

TEST(Window, DrawsNothingWhileIdleEvenWithAThemeFileToWatch) {
  Desktop desktop;
  Map map = blankMap({12, 10});
  map.look.theme = "own.hextheme";
  writeText(desktop.home / map.look.theme, R"({"format": "hextheme", "version": 1, "base": "desert"})");
  desktop.start({writeText(desktop.home / "map.hexmap", bytesOf(map))});
  ASSERT_TRUE(desktop.waitForTitle("map.hexmap"));
  const Colour mark = rgb(0xff00ff);
  // The mark must outlast the interval at which the editor looks at its files.
  constexpr std::chrono::milliseconds kIdleTime(2500);
  auto marked = std::chrono::steady_clock::now();
  EXPECT_TRUE(eventually([&] {
    const auto now = std::chrono::steady_clock::now();
    if (desktop.screenshot().at(5, 5) == mark) return now - marked > kIdleTime;
    desktop.scribble(mark);
    marked = std::chrono::steady_clock::now();
    return false;
  }));
  desktop.input("key g");
  EXPECT_TRUE(eventually([&] { return desktop.screenshot().at(5, 5) != mark; }));
}

TEST(Window, SaysSoWhenThereIsNoOpenGl33) {
  const Desktop desktop;
  const Outcome outcome = run(desktop.command({"MESA_GL_VERSION_OVERRIDE=2.1", HEXMAP_PROGRAM}));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, testing::HasSubstr("OpenGL 3.3 is not available"));
}

TEST(Window, KilledDuringEditsItOffersThemAtTheNextStart) {
  Session s;
  s.desktop.click(s.cell(3, 3));
  const Map edited = withCell(s.blank, {3, 3}, {kSea});
  ASSERT_TRUE(eventually([&] { return s.desktop.recoveryCopies() == std::vector{edited}; }));
  s.desktop.editor->signal(SIGKILL);
  EXPECT_EQ(mapFromFile(s.file), s.blank);

  writeText(s.desktop.home / "config/hexmap/settings.json", "{\"windowWidth\": \xff");
  s.desktop.start();
  s.desktop.input("key Return");
  ASSERT_TRUE(s.desktop.waitForTitle("*map.hexmap"));
  EXPECT_EQ(s.save(), edited);
  EXPECT_TRUE(eventually([&] { return namesIn(s.desktop.home / "state/hexmap/recovery").empty(); }));
}

TEST(Window, KilledDuringASaveTheFileIsWholeAndTheEditsAreOffered) {
  Session s(1, {1000, 1000});
  s.desktop.input("key f");
  s.desktop.click(s.cell(500, 500));
  const Map filled{HexGrid(s.blank.grid.shape(), {kSea}), s.blank.palette};
  ASSERT_TRUE(eventually([&] { return s.desktop.recoveryCopies() == std::vector{filled}; }));

  const auto saving = [&] { return namesIn(s.desktop.home.path()).front().starts_with(".hexmap-"); };
  const std::optional<FileTimeAndSize> before = stampOf(s.file);
  Process keys(s.desktop.command({"xdotool", "key", "ctrl+s"}));
  ASSERT_TRUE(eventually([&] { return saving() || stampOf(s.file) != before; }));
  s.desktop.editor->signal(SIGKILL);
  s.desktop.editor->wait();
  keys.wait();
  // The kill races the rename, and either may win.
  if (mapFromFile(s.file) == filled) return;
  EXPECT_EQ(mapFromFile(s.file), s.blank);
  s.desktop.start();
  s.desktop.input("key Return");
  ASSERT_TRUE(s.desktop.waitForTitle("*map.hexmap"));
  EXPECT_EQ(s.save(), filled);
}

TEST(Window, SigtermLeavesACopyOfAnUntitledMap) {
  Desktop desktop;
  desktop.start();
  desktop.runCommand("add a field of numbers");
  ASSERT_TRUE(desktop.waitForTitle("*Untitled"));
  desktop.editor->signal(SIGTERM);
  EXPECT_EQ(desktop.editor->wait().status, 0);
  EXPECT_EQ(desktop.recoveryCopies().at(0).fields->size(), 1);
}

TEST(Window, ASurveyedHeightmapIsImportedEditedSavedAndReopened) {
  const Path source = Path(HEXMAP_SAMPLES) / "heightmap/jacksboro_grey16.png";
  if (!std::filesystem::exists(source)) GTEST_SKIP() << "the sample maps are absent";
  Desktop desktop;
  std::filesystem::copy(source, desktop.home / "fault.png");
  desktop.start();
  desktop.runCommand("import");
  desktop.type("fault.png\n200\t200\n");
  ASSERT_TRUE(desktop.waitForTitle("*fault"));
  const Map imported = importedPng(textOf(source), {{"size", "200x200"}}).value().map;
  desktop.input("key r");
  desktop.click(desktop.cell(imported, {170, 150}));
  desktop.input("key ctrl+s Return");
  ASSERT_TRUE(desktop.waitForTitle("fault.hexmap"));
  const std::vector<CellRect> changed = changedRects(imported.grid, mapFromFile(desktop.home / "fault.hexmap").grid);
  ASSERT_EQ(changed.size(), 1);
  EXPECT_EQ(changed[0].area(), 1);
  desktop.start({desktop.home / "fault.hexmap"});
  EXPECT_TRUE(desktop.waitForTitle("fault.hexmap"));
}

TEST(Window, ThePlayersViewIsTheSamePictureWhateverTheSecrets) {
  Random random(11);
  Map map = mapOf(*std::ranges::find(allExamples(), "lantern-coast", &ExampleMap::id));
  std::vector<std::vector<Image>> pictures;
  for (const Map& each : {map, withOtherSecrets(map, random)}) {
    Desktop desktop;
    desktop.start({writeText(desktop.home / "map.hexmap", bytesOf(each))});
    ASSERT_TRUE(desktop.waitForTitle("map.hexmap"));
    // With the ruler stretched from seen land into the fog, the status bar on that, and then on the whole screen.
    for (const char* keys :
         {"key F6 Home mousemove 640 400 click 1 mousemove 1050 330", "key F10 F5 Home mousemove 1000 300"}) {
      desktop.input(keys);
      // The notice that tells how to end a presentation would come and go at different moments.
      desktop.input("mousemove_relative 1 0");
      Image last;
      int unchanged = 0;
      EXPECT_TRUE(eventually([&] {
        const Image before = std::exchange(last, desktop.screenshot());
        // On a busy machine, the picture also stays the same while the editor is still drawing.
        if (desktop.editor->asleep()) ++unchanged;
        if (before != last) unchanged = 0;
        return unchanged > 40;
      }));
      last.pixels.resize(last.pixels.size() * (std::string_view(keys).contains("F5") ? 9 : 10) / 10);
      (pictures.empty() || pictures.back().size() == 2 ? pictures.emplace_back() : pictures.back()).push_back(last);
    }
  }
  EXPECT_TRUE(pictures[0] == pictures[1]);
  EXPECT_FALSE(pictures[0][0] == pictures[0][1]);
}

TEST(Window, ANoteIsBrokenToFitAndKeepsOnlyTheLineEndsThatWereTyped) {
  const Session s;
  const std::string note = "A long sentence, which cannot fit on one line of the panel however hard it tries.\nMore";
  s.desktop.input("key k");
  s.desktop.click(s.cell(3, 3));
  s.desktop.click({160, 410});
  s.desktop.type(note);
  // The first line is shorter than the sentence, and its end is a space in the note.
  s.desktop.input("key ctrl+Home End x");
  std::string saved = s.save().markers->at(0).details.note;
  EXPECT_LT(saved.find("x "), 50);
  EXPECT_EQ(saved.erase(saved.find('x'), 1), note);
}

TEST(Window, TabsThatArePastedIntoANoteStay) {
  Session s;
  Map map = s.blank;
  map.markers = Markers{{{3, 3}, "Inn", {}, {.note = "1\tale"}}};
  s.desktop.start({writeText(s.file, bytesOf(map))});
  ASSERT_TRUE(s.desktop.waitForTitle("map.hexmap"));
  s.desktop.input("key k");
  s.desktop.click(s.cell(3, 3));
  s.desktop.click({160, 410});
  s.desktop.input("key ctrl+a ctrl+c End ctrl+v Tab");
  ASSERT_TRUE(s.desktop.waitForTitle("*map.hexmap"));
  EXPECT_EQ(s.save().markers->at(0).details.note, "1\tale1\tale");
}

TEST(Window, ACrashInFrontOfThePlayersComesBackInTheirViewAndNamesNoFile) {
  Session s;
  s.desktop.input("key F6");
  ASSERT_TRUE(s.desktop.waitForTitle("Players' view"));
  ASSERT_TRUE(eventually([&] { return s.desktop.recoveryCopies().size() == 1; }));
  s.desktop.start({s.file});
  ASSERT_TRUE(s.desktop.waitForTitle("Players' view"));
  s.desktop.input("key Return");
  ASSERT_TRUE(s.desktop.waitForTitle("*Players' view"));
  s.desktop.input("key F6");
  EXPECT_TRUE(s.desktop.waitForTitle("*map.hexmap"));
}

TEST(Window, AStartThatNeverDrewGivesUpTheStoredQuality) {
  Desktop desktop;
  const Path settings = writeText(desktop.home / "config/hexmap/settings.json", R"({"view.quality": "best"})");
  const Path note = writeText(desktop.home / "config/hexmap/starting", "");
  desktop.start();
  EXPECT_TRUE(eventually([&] { return !textOf(settings).contains("best") && !stampOf(note); }));
}

}  // namespace
}  // namespace hexmap::test
