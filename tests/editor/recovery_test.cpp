#include <gmock/gmock.h>

#include "editor/commands/edit_commands.h"
#include "map/builtin.h"
#include "support/driver.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

using testing::HasSubstr;

void pressEnter(Driver& d) {
  answerPrompt(d.tab(), 0);
  finishJob(d.tab());
}

TEST(Recovery, TheDefaultAnswerToAChangeOnDiskKeepsUnsavedAndRecoveredWork) {
  const Scratch home;
  Map edited;
  const auto check = [&](Driver& d) {
    d.wait(3);
    EXPECT_THAT(d.promptText(), HasSubstr("not saved"));
    pressEnter(d);
    d.wait(3);
    EXPECT_EQ(d.map(), edited);
    EXPECT_EQ(copiesIn(home / "recovery"), std::vector{edited});
    d.act("Quit");
    EXPECT_FALSE(d.editor.finished);
  };
  {
    Driver first(blankMap({5, 5}), {}, home.path());
    first.saveAs(home / "map.hexmap");
    first.click({1, 1});
    edited = first.map();
    writeText(home / "map.hexmap", bytesOf(rollingMap(6, 6)));
    check(first);
  }
  Driver second(blankMap({1, 1}), {}, home.path());
  recoverLatest(second);
  check(second);
}

TEST(Recovery, HasAnEditALongStrokeAndLongTypingWithinASecondAtAnySize) {
  Driver d(blankMap({1100, 1000}));
  const auto copied = [&] { return copiesIn(d.folder / "recovery") == std::vector{d.map()}; };
  d.submit("Shift heights...", {});
  d.wait(1);
  EXPECT_TRUE(copied());
  d.press({500, 500});
  for (int i = 1; i < 4; ++i) {
    d.moveTo({500 + (10 * i), 500});
    d.wait(1);
    EXPECT_TRUE(copied());
  }
  d.key("Escape");
  for (const char* typed : {"a", "ab", "abc"}) {
    stageEdit(d.tab(), "Rename", [&](Map& edited) { edited = replaceEntry(edited, 0, {typed}); });
    d.wait(1);
    EXPECT_TRUE(copied());
  }
}

TEST(Recovery, APreviewIsNotInTheCopy) {
  Driver d(blankMap({5, 5}));
  d.click({1, 1});
  const Map edited = d.map();
  d.act("New...");
  d.wait(3);
  EXPECT_EQ(copiesIn(d.folder / "recovery"), std::vector{edited});
}

TEST(Recovery, ADabAddsLittleToTheCopyAndManyFillsDoNotGrowIt) {
  Driver d(rollingMap(700, 700));
  const auto bytesAfterWaiting = [&] {
    d.wait(1);
    return stampOf(d.folder / "recovery" / namesIn(d.folder / "recovery").at(0) / "journal").value().size;
  };
  d.submit("Shift heights...", {});
  const std::uintmax_t whole = bytesAfterWaiting();
  d.click({300, 300});
  EXPECT_LT(bytesAfterWaiting() - whole, 1000);
  for (int i = 0; i < 12; ++i) {
    d.submit("Shift heights...", {});
    EXPECT_LT(bytesAfterWaiting(), (2 * whole) + 4'300'000);
  }
  EXPECT_EQ(copiesIn(d.folder / "recovery"), std::vector{d.map()});
}

TEST(Recovery, AnExceptionInAWriteIsShownAndTriedAgain) {
  std::atomic<bool> starved = true;
  Driver d(blankMap({5, 5}), {.sync = [&](std::FILE*) { return starved ? throw std::bad_alloc() : true; }});
  d.click({1, 1});
  d.wait(3);
  starved = false;
  d.wait(10);
  EXPECT_EQ(copiesIn(d.folder / "recovery"), std::vector{d.map()});
}

TEST(Recovery, ACopyThatTheFirstReleaseLeftIsOffered) {
  Driver d(blankMap({1, 1}));
  std::filesystem::create_directories(d.folder / "recovery");
  std::filesystem::copy(dataPath("released/0.1.0/recovery"), d.folder / "recovery/0123456789abcdef");
  recoverLatest(d);
  EXPECT_EQ(asOldFile(bytesOf(d.map()), 1), textOf(dataPath("released/0.1.0/recovery/map.hexmap")));
  EXPECT_EQ(nameOf(d.tab().open), "River crossing");
  d.wait(3);
  EXPECT_EQ(copiesIn(d.folder / "recovery"), std::vector{d.map()});
}

}  // namespace
}  // namespace hexmap::test
