#include <csignal>

#include <gmock/gmock.h>

#include "gui/session.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;

TEST(KeptWork, WhenTheDisplayDiesTheLastEditIsInTheCopy) {
  Session s(1, {1024, 1024});
  s.desktop.runCommand("add a field of numbers");
  ASSERT_TRUE(s.desktop.waitForTitle("*map.hexmap"));
  s.desktop.endDisplay();
  EXPECT_THAT(s.desktop.editor->wait().err, HasSubstr("the unsaved changes are kept in"));
  ASSERT_EQ(s.desktop.recoveryCopies().size(), 1);
  EXPECT_EQ(s.desktop.recoveryCopies()[0].fields->size(), 1);
}

TEST(KeptWork, WithoutAStateFolderItGoesElsewhereSaysWhereAndIsOffered) {
  Session s;
  writeText(s.desktop.home / "state", "in the way");
  s.desktop.click(s.cell(3, 3));
  ASSERT_TRUE(s.desktop.waitForTitle("*map.hexmap"));
  s.desktop.editor->signal(SIGTERM);
  ASSERT_THAT(s.desktop.editor->wait().err, HasSubstr(s.desktop.home / "cache/hexmap/recovery"));
  s.desktop.start();
  s.desktop.input("key Return");
  ASSERT_TRUE(s.desktop.waitForTitle("*map.hexmap"));
  EXPECT_EQ(s.save(), withCell(s.blank, {3, 3}, {kSea}));
}

TEST(KeptWork, ALimitOnFileSizeDoesNotKillTheEditorAndALossIsAFailure) {
  Session s(1, {12, 10}, {"prlimit", "--fsize=500"});
  s.desktop.click(s.cell(3, 3));
  ASSERT_TRUE(
      eventually([&] { return std::filesystem::exists(s.desktop.home / "tmp") || !s.desktop.editor->running(); }));
  s.desktop.editor->signal(SIGTERM);
  const Outcome outcome = s.desktop.editor->wait();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("changes are lost"), HasSubstr("File too large")));
}

TEST(KeptWork, TypingBesideAnEmojiKeepsItAndSavingKeepsTheCaret) {
  // The save of the larger one is slow enough to show its progress.
  for (const int side : {12, 3000}) {
    Desktop desktop;
    Map map = blankMap({side, side});
    map.scale.unit = "keep 🏰 𠮷 ꀀ";
    const Path file = writeText(desktop.home / "map.hexmap", bytesOf(map));
    desktop.start({file});
    ASSERT_TRUE(desktop.waitForTitle("map.hexmap"));
    desktop.click(kMapTab);
    desktop.click(kUnitField);
    for (const char* keys : {"End x", "ctrl+a ctrl+c End ctrl+v y"}) {
      desktop.input(fmt::format("key {}", keys));
      ASSERT_TRUE(desktop.waitForTitle("*map.hexmap"));
      desktop.input("key ctrl+s");
      ASSERT_TRUE(desktop.waitForTitle("map.hexmap"));
    }
    EXPECT_EQ(mapFromFile(file).scale.unit, "keep 🏰 𠮷 ꀀxkeep 🏰 𠮷 ꀀxy");
  }
}

TEST(Window, AClickOnAMarkersNameChoosesIt) {
  Desktop desktop;
  Map map = blankMap({30, 24});
  map.markers = Markers{{{15, 12}, "A rather long name"}, {{2, 2}, "Other"}};
  const Path file = writeText(desktop.home / "map.hexmap", bytesOf(map));
  desktop.start({file});
  ASSERT_TRUE(desktop.waitForTitle("map.hexmap"));
  ASSERT_TRUE(desktop.waitForColour(desktop.cell(map, {15, 20}), map.palette->at(0).colour));
  desktop.input("key k");
  desktop.click(desktop.cell(map, {15, 12}) + glm::ivec2(45, 19));
  desktop.input("key Delete ctrl+s");
  EXPECT_TRUE(eventually([&] { return mapFromFile(file) != withUids(map); }));
  EXPECT_EQ(withoutUids(*mapFromFile(file).markers), (Markers{{{2, 2}, "Other"}}));
}

TEST(Window, KeysWithAltOrSuperAreNoShortcuts) {
  const Session s;
  s.desktop.input("key alt+r super+f alt+w");
  s.desktop.click(s.cell(3, 3));
  s.desktop.input("key ctrl+alt+z");
  EXPECT_EQ(s.save(), withCell(s.blank, {3, 3}, {kSea}));
}

}  // namespace
}  // namespace hexmap::test
