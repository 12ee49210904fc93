#include <csignal>
#include <thread>

#include <fmt/format.h>

#include "bench/measure.h"
#include "format/json_reader.h"
#include "gui/desktop.h"
#include "map/builtin.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

/// Each click raises one cell by one level.
std::size_t clicksIn(const Map& map) {
  std::size_t sum = 0;
  forEachIn(map.grid.bounds(), [&](Offset at) { sum += map.grid.at(at).level(); });
  return sum;
}

/// Clicks, and now and then saves, until the editor is killed at `end`. Returns when each click was sent.
std::vector<double> workUntilKilled(Desktop& desktop, Random& random, double end) {
  const std::jthread killer([&] {
    std::this_thread::sleep_for(std::chrono::duration<double>(end - secondsNow()));
    desktop.editor->signal(SIGKILL);
  });
  std::vector<double> clicks;
  const int savesInTen = between(random, 0, 1) * 5;
  while (secondsNow() < end) {
    clicks.push_back(secondsNow());
    desktop.click({between(random, 750, 870), between(random, 340, 420)});
    if (between(random, 0, 9) < savesInTen) desktop.input("key --delay 0 ctrl+s");
  }
  return clicks;
}

/// The real editor gets `kill -9` at a random moment. It fails at a file that cannot be read. The time is the age of
/// the oldest click that is in neither the map nor its recovery copy.
void killAtRandom(benchmark::State& state) {
  Desktop desktop;
  Random random(1);
  const std::string blank = bytesOf(blankMap({600, 600}));
  double worst = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    std::filesystem::remove_all(desktop.home / "state");
    const Path file = writeText(desktop.home / "map.hexmap", blank);
    desktop.start({file});
    if (!desktop.waitForTitle("map.hexmap")) throw std::runtime_error("the map did not open");
    desktop.input("key --delay 0 r bracketleft bracketleft");
    const double end = secondsNow() + within(random, 0.1, 3.5);
    const std::vector<double> clicks = workUntilKilled(desktop, random, end);
    desktop.editor->wait();

    std::size_t kept = clicksIn(mapFromFile(file));
    for (const Map& copy : desktop.recoveryCopies()) kept = std::max(kept, clicksIn(copy));
    if (kept > clicks.size()) throw std::runtime_error("a click raised more than one cell");
    if (const Path settings = desktop.home / "config/hexmap/settings.json"; std::filesystem::exists(settings)) {
      JsonReader json(textOf(settings));
      json.forEachTopMember([&](std::string_view, JsonValue value) { json.copy(value); });
    }
    const double lost = kept < clicks.size() ? end - clicks[kept] : 0;
    state.SetIterationTime(lost);
    worst = std::max(worst, lost);
  }
  state.counters["worst_ms"] = worst * 1000;
}
BENCHMARK(killAtRandom)->Name("work_lost_in_200_kills")->Apply(inMilliseconds)->Iterations(200);

}  // namespace
}  // namespace hexmap::test
