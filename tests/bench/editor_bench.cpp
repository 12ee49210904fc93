#include <cmath>
#include <tuple>

#include <malloc.h>

#include "app/map_display.h"
#include "art/load_theme.h"
#include "bench/measure.h"
#include "bench/worlds.h"
#include "edit/apply_theme.h"
#include "edit/paint.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/tool_commands.h"
#include "editor/displayed_map.h"
#include "editor/input/input.h"
#include "generate/world.h"
#include "map/reframe.h"
#include "render/gl_context.h"
#include "scene/picking.h"
#include "support/driver.h"
#include "support/maps.h"
#include "support/options_by_id.h"

// The editor at 1280 x 720 and default quality, with all that a frame does but the panels.

namespace hexmap::test {
namespace {

class Rig {
 public:
  explicit Rig(const Map& map) : driver(map) { look(framed({}, map, driver.editor.viewport)); }

  void look(const Camera& camera) {
    driver.tab().camera = camera;
    eventually([&] {
      display.prepare(displayedMapOf(driver.tab()));
      return display.tiles().settled();
    });
  }

  void frame() {
    refreshPreview(driver.tab());
    display.prepare(displayedMapOf(driver.tab()));
    display.draw();
    glFinish();
  }

  /// A frame of an orbit with a change of step height, so that the shadows are drawn again too.
  void worstFrame() {
    Map map = driver.map();
    map.style.elevationStep = std::nextafter(map.style.elevationStep, 1);
    driver.tab().open.document.stage(map);
    driver.tab().camera.yaw += 0.5;
    frame();
  }

  /// From the press to the uploaded meshes. It raises and lowers in turn.
  void dab(Offset cell) {
    chooseTool(driver.tab(), "raise");
    driver.set("radius", 4);
    driver.set("direction", driver.steps() % 2);
    driver.click(cell);
    display.prepare(displayedMapOf(driver.tab()));
  }

  Driver driver;
  MapDisplay display{[] {}};
};

Map largestMap() { return rollingMap(kMaxMapSide, kMaxMapSide); }

/// The largest world in the theme that the variable HEXMAP_THEME names, or else in the most different built-in one.
Map dressedWorld() {
  const char* named = std::getenv("HEXMAP_THEME");
  const std::string name = named != nullptr ? named : "colony";
  return withTheme(largestWorld(), name, loadTheme(name));
}

/// The baseline is the same view in the plain style.
void frameOfWorld(benchmark::State& state, double distance) {
  const GlContext context;
  Map map = generateWorld({}).value().map;
  Rig dressed(map);
  map.look.plain = true;
  Rig plain(map);
  for (Rig* rig : {&dressed, &plain}) {
    if (distance > 0) rig->look({topOf(map, map.grid.bounds().middle()), distance, -20, 45});
  }
  compare(state, [&] { dressed.worstFrame(); }, [&] { plain.worstFrame(); });
}
BENCHMARK_CAPTURE(frameOfWorld, , 0)->Name("frame_80x60_whole_over_plain")->Apply(inMilliseconds)->Iterations(15);
BENCHMARK_CAPTURE(frameOfWorld, , 25)->Name("frame_80x60_close_over_plain")->Apply(inMilliseconds)->Iterations(15);

/// The baseline is the whole 80 x 60 map. A distance of 0 frames the whole map.
void frameOfLargest(benchmark::State& state, Map (*make)(), double distance, double pitch) {
  const GlContext context;
  Rig small(dataMap("rolling_80x60"));
  Rig large(make());
  if (distance > 0) large.look({topOf(large.driver.map(), busiestCell(large.driver.map())), distance, -45, pitch});
  DrawCounts most;
  const auto frame = [&] {
    large.worstFrame();
    const DrawCounts counts = large.display.renderer().counts();
    most = {std::max(most.calls, counts.calls), std::max(most.triangles, counts.triangles)};
  };
  compare(state, frame, [&] { small.worstFrame(); });
  state.counters["triangles"] = most.triangles;
  state.counters["draw_calls"] = most.calls;
}

void dabOnLargest(benchmark::State& state, Map (*make)()) {
  const GlContext context;
  Rig large(make());
  const Offset cell = busiestCell(large.driver.map());
  Rig small(reframe(large.driver.map(), cellsOf({cell.col / 64, cell.row / 64}, 64)).value());
  // A dab covers far more of a small map's minimap, which would flatter the ratio.
  setById(small.driver.editor.settings.view, "minimap", 0);
  setById(large.driver.editor.settings.view, "minimap", 0);
  large.look({topOf(large.driver.map(), cell), 40});
  small.look({topOf(small.driver.map(), {32, 32}), 40});
  compare(state, [&] { large.dab(cell); }, [&] { small.dab({32, 32}); });
}

/// Flies low and fast over land that has no meshes yet. The time is that of the slowest frame, and the baseline that of
/// the same view once its meshes have settled.
void flyIntoUnmeshedLand(benchmark::State& state) {
  constexpr int kFrames = 90;
  constexpr int kCellsPerFrame = 6;
  const GlContext context;
  Rig rig(largestWorld());
  const Offset busiest = busiestCell(rig.driver.map());
  std::vector<double> ratios;
  std::vector<double> baselines;
  for ([[maybe_unused]] const auto iteration : state) {
    const auto cameraAt = [&, row = busiest.row + (200 * static_cast<int>(ratios.size()))](int frame) {
      const Offset cell{busiest.col + (kCellsPerFrame * (frame - (kFrames / 2))), row};
      return Camera{topOf(rig.driver.map(), clamped(cell, rig.driver.map().grid.bounds())), 60, 90, 30};
    };
    rig.look(cameraAt(0));
    rig.frame();
    std::pair slowest(0.0, 0);
    for (int frame = 1; frame <= kFrames; ++frame) {
      rig.driver.tab().camera = cameraAt(frame);
      slowest = std::max(slowest, {secondsOf([&] { rig.frame(); }), frame});
    }
    rig.look(cameraAt(slowest.second));
    std::vector<double> settled(5);
    for (double& seconds : settled) seconds = secondsOf([&] { rig.worstFrame(); });
    state.SetIterationTime(slowest.first);
    ratios.push_back(slowest.first / baselines.emplace_back(medianOf(settled)));
  }
  state.counters["baseline_ms"] = medianOf(baselines) * 1000;
  state.counters["ratio"] = medianOf(ratios);
}
BENCHMARK(flyIntoUnmeshedLand)->Name("slowest_frame_in_flight_4096")->Apply(inMilliseconds)->Iterations(3);

void pickOnLargest(benchmark::State& state) {
  const Map map = largestWorld();
  Random random(1);
  std::vector<Ray> rays;
  for (int i = 0; i < 10'000; ++i) {
    const Camera camera{topOf(map, cellIn(random, map.grid.bounds())), std::exp(within(random, 2, 9)),
                        within(random, 0, 360), within(random, 2, 90)};
    rays.push_back(rayThrough(viewOf(camera, map, {1280, 720}), {within(random, 0, 1280), within(random, 0, 720)}));
  }
  std::size_t next = 0;
  for ([[maybe_unused]] const auto iteration : state) benchmark::DoNotOptimize(pick(map, rays[next++ % rays.size()]));
}
BENCHMARK(pickOnLargest)->Name("pick_4096")->Unit(benchmark::kMicrosecond);

/// Each to the end of the next frame. The baseline is the undo.
void fillLargest(benchmark::State& state) {
  const GlContext context;
  Map map = largestMap();
  map.grid = paintCells(map.grid, CellSet(map.grid.bounds()), {.terrain = 0});
  Rig rig(map);
  rig.driver.key("F");
  const auto fill = [&] {
    rig.driver.click({2000, 2000});
    rig.frame();
  };
  fill();
  compare(state, fill, [&] {
    rig.driver.act("Undo");
    rig.frame();
  });
}
BENCHMARK(fillLargest)->Name("fill_4096_over_its_undo")->Apply(inMilliseconds)->Iterations(5);

/// The time is that of the slowest dab, with its tick, while one recovery copy is written.
void autosaveWhilePainting(benchmark::State& state) {
  const GlContext context;
  Rig rig(largestWorld());
  Editor& editor = rig.driver.editor;
  rig.look({topOf(rig.driver.map(), {2080, 2080}), 40});
  const auto step = [&](double seconds) {
    std::this_thread::sleep_for(std::chrono::milliseconds(4));
    return secondsOf([&] {
      rig.dab({2080, 2080});
      tick(editor, editor.now + seconds);
    });
  };
  double worst = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    double slowest = 0;
    while (!editor.workspace.active->autosave.writing()) slowest = std::max(slowest, step(10));
    while (editor.workspace.active->autosave.writing()) slowest = std::max(slowest, step(0));
    state.SetIterationTime(slowest);
    worst = std::max(worst, slowest);
  }
  state.counters["worst_ms"] = worst * 1000;
}
BENCHMARK(autosaveWhilePainting)->Name("slowest_dab_during_autosave_4096")->Apply(inMilliseconds)->Iterations(5);

/// The worst that a kill can cost: a dab just misses the write of a change to every cell, and waits for it and its own.
void unsavedOnLargest(benchmark::State& state) {
  Driver driver(largestWorld());
  driver.tab().camera = {topOf(driver.map(), {2080, 2080}), 40};
  driver.key("R");
  Autosave& autosave = driver.tab().autosave;
  const auto runUntil = [&](const std::function<bool()>& done) {
    eventually([&] {
      tick(driver.editor, secondsNow());
      return done();
    });
  };
  double worst = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    driver.submit("Shift heights...", {});
    runUntil([&] { return autosave.writing(); });
    const double seconds = secondsOf([&] {
      driver.click({2080, 2080});
      runUntil([&] { return !autosave.writing() && !autosave.due(); });
    });
    state.SetIterationTime(seconds);
    worst = std::max(worst, seconds);
  }
  state.counters["worst_ms"] = worst * 1000;
}
BENCHMARK(unsavedOnLargest)->Name("edit_to_recovery_copy_4096")->Apply(inMilliseconds)->Iterations(6);

/// The counters are the process's memory, less the history, after each of twenty minutes of flying and painting.
void flyAndPaint(benchmark::State& state, Map (*make)()) {
  const GlContext context;
  Rig rig(make());
  // What making the world and other benchmarks have freed.
  malloc_trim(0);
  Editor& editor = rig.driver.editor;
  rig.driver.key("R");
  rig.driver.set("radius", 4);
  double clock = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    for (int minute = 1; minute <= 20; ++minute) {
      while (clock < 60 * minute) {
        const glm::dvec2 share = 0.5 + (0.48 * glm::sin(glm::dvec2(0.031, 0.043) * clock));
        const Offset cell{static_cast<int>(share.x * kMaxMapSide), static_cast<int>(share.y * kMaxMapSide)};
        editor.workspace.active->camera = {topOf(rig.driver.map(), cell), std::exp(5 + (2.5 * std::sin(clock * 0.3))),
                                           clock * 9, 45 + (35 * std::sin(clock * 0.2))};
        clock += secondsOf([&] {
          rig.driver.click(cell);
          tick(editor, clock);
          rig.frame();
        });
      }
      state.counters[fmt::format("MB_minute_{:02}", minute)] =
          static_cast<double>(residentBytes() - editor.workspace.active->open.document.history().bytes()) / 1e6;
    }
  }
}
BENCHMARK_CAPTURE(flyAndPaint, , largestWorld)->Name("memory_4096_world")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(flyAndPaint, , dressedWorld)->Name("memory_4096_theme")->Iterations(1)->Unit(benchmark::kSecond);

[[maybe_unused]] const bool kRegistered = [] {
  for (const auto& [kind, make] :
       {std::pair{"rolling", &largestMap}, {"world", &largestWorld}, {"theme", &dressedWorld}}) {
    for (const auto& [view, distance, pitch] :
         {std::tuple{"whole", 0, 0}, {"close", 30, 45}, {"near", 62, 60}, {"middle", 130, 45}, {"grazing", 60, 6}}) {
      benchmark::RegisterBenchmark(fmt::format("frame_4096_{}_{}", kind, view).c_str(), frameOfLargest, make, distance,
                                   pitch)
          ->Apply(inMilliseconds)
          ->Iterations(15);
    }
    benchmark::RegisterBenchmark(fmt::format("dab_4096_{}_over_64", kind).c_str(), dabOnLargest, make)
        ->Apply(inMilliseconds)
        ->Iterations(400);
  }
  return true;
}();

}  // namespace
}  // namespace hexmap::test
