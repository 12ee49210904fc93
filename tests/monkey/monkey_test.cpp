#include <csignal>

#include <gmock/gmock.h>

#include "editor/commands/actions.h"
#include "editor/tools/tool_table.h"
#include "gui/desktop.h"
#include "support/foreign.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

std::int64_t numberFrom(const char* variable, std::int64_t otherwise) {
  const char* value = std::getenv(variable);
  return value != nullptr ? std::stoll(value) : otherwise;
}

/// Words for xdotool.
class Monkey {
 public:
  explicit Monkey(std::uint32_t seed) : random(seed) {}

  std::string burst(unsigned long window) {
    std::string words;
    for (int count = between(random, 4, 22); count > 0; --count) words += act(window) + " ";
    return words;
  }

  Random random;

 private:
  std::string act(unsigned long window) {
    const int kind = between(random, 0, 99);
    const int button = std::array{1, 1, 1, 1, 2, 3}[between(random, 0, 5)];
    if (kind < 42) return fmt::format("{} click --delay 0 {}", somewhere(), button);
    if (kind < 58)
      return fmt::format("{} mousedown {} {} {} mouseup {}", somewhere(), button, somewhere(),
                         kind < 46 ? key() : somewhere(), button);
    if (kind < 62) return fmt::format("keydown shift {} click --delay 0 1 keyup shift", somewhere());
    if (kind < 68) return fmt::format("{} click --repeat 4 --delay 0 {}", somewhere(), between(random, 4, 5));
    if (kind < 99) return key();
    size_ = between(random, 0, 1) == 0 ? glm::ivec2(1280, 720)
                                       : glm::ivec2(between(random, 200, 1280), between(random, 150, 720));
    return fmt::format("windowsize {} {} {}", window, size_.x, size_.y);
  }

  /// Mostly where there are controls: the side panel, and the middle, where dialogs are.
  std::string somewhere() {
    const std::array<CellRect, 3> areas{{{{}, {size_.x, size_.y}},
                                         {{}, {std::min(size_.x, 336), size_.y}},
                                         {{size_.x / 4, size_.y / 5}, {size_.x * 3 / 4, size_.y * 5 / 6}}}};
    const Offset point = cellIn(random, areas[between(random, 0, 2)]);
    return fmt::format("mousemove {} {}", point.col, point.row);
  }

  std::string key() {
    static const std::vector<std::string> kKeys{
        "Return",    "Tab",    "Escape", "Up",      "Down",    "Left",       "Prior",  "Home",     "Delete",
        "BackSpace", "space",  "minus",  "period",  "percent", "numbersign", "slash",  "quotedbl", "bracketright",
        "0",         "1",      "2",      "9",       "ctrl+z",  "ctrl+y",     "ctrl+a", "ctrl+c",   "ctrl+v",
        "ctrl+x",    "ctrl+s", "F3",     "shift+m", "shift+y", "shift+t",    "F7",     "F8"};
    const int index = between(random, 0, static_cast<int>(kKeys.size()) + 25);
    return "key --delay 0 " +
           (index < std::ssize(kKeys) ? kKeys[index] : std::string(1, static_cast<char>('a' + index - kKeys.size())));
  }

  glm::ivec2 size_{1280, 720};
};

/// Runs each command that opens a dialog, and some others, and follows each with random input. With
/// HEXMAP_MONKEY_SECONDS it goes on for that long; HEXMAP_MONKEY_SEED gives it other input.
TEST(Monkey, RandomInputNeverCrashesOrHangsTheEditor) {
  Desktop desktop;
  // A monkey saves anywhere, so the editor may write only to its home.
  desktop.wrapper = {"ASAN_OPTIONS=detect_leaks=0", "bwrap", "--die-with-parent", "--ro-bind", "/", "/", "--dev",
                     "/dev", "--bind", desktop.home.path(), desktop.home.path(),
                     // Nor may it find a web browser.
                     "--setenv", "PATH", desktop.home.path()};
  std::vector<std::string> probe = desktop.wrapper;
  probe.emplace_back("/bin/true");
  if (const Outcome confined = run(probe); confined.status != 0)
    GTEST_SKIP() << "the editor cannot be confined here: " << confined.err;
  writeText(desktop.home / "a.board", kSampleBoard);
  writeText(desktop.home / "b.png", greyPng({30, 20}, [](int x, int y) { return x * y; }));
  writeText(desktop.home / "c.hexmap", "{");

  Monkey monkey(numberFrom("HEXMAP_MONKEY_SEED", 1));
  const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(numberFrom("HEXMAP_MONKEY_SECONDS", 0));
  desktop.start();
  do {
    for (const Action& action : actionsFor(builtinTools())) {
      const bool opensDialog = action.name.ends_with("...") || action.menu == "Help";
      if (!opensDialog && (between(monkey.random, 0, 5) > 0 || action.name == "Quit")) continue;
      SCOPED_TRACE(action.name);
      desktop.input("key --delay 0 Escape Escape Escape ctrl+a");
      desktop.runCommand(action.name);
      if (action.id == "import-heightmap" || action.id == "trace.choose") desktop.type("~/b.png\n");
      const std::string burst = monkey.burst(desktop.window());
      // It fails if the window has gone, which is judged below.
      run(desktop.xdotool(burst));

      const Colour mark = rgb(0xff00ff);
      desktop.scribble(mark);
      desktop.input("mousemove 3 3 mousemove 4 4");
      ASSERT_TRUE(eventually([&] { return !desktop.editor->running() || desktop.screenshot().at(5, 5) != mark; }))
          << "it hangs after " << burst;
      if (desktop.editor->running()) continue;
      const Outcome outcome = desktop.editor->wait();
      ASSERT_EQ(outcome.status, 0) << burst << '\n' << outcome.err;
      desktop.start();
    }
  } while (std::chrono::steady_clock::now() < end);
}

}  // namespace
}  // namespace hexmap::test
