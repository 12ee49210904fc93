#include <malloc.h>

#include "analysis/route.h"
#include "app/application.h"
#include "bench/measure.h"
#include "bench/worlds.h"
#include "edit/marker_edit.h"
#include "edit/outline_edit.h"
#include "editor/commands/edit_commands.h"
#include "editor/commands/field_commands.h"
#include "editor/commands/tool_commands.h"
#include "editor/displayed_map.h"
#include "map/grid_edit.h"
#include "map/map_change.h"
#include "map/players/players.h"
#include "support/driver.h"
#include "support/maps.h"
#include "text/map_icons.h"

namespace hexmap::test {

// On the largest generated world, with four fields painted all over.

namespace {

constexpr int kRealmSide = 64;

Map paintedWorld() {
  static const Map kWorld = [] {
    Map map = largestWorld();
    const GridShape shape = map.grid.shape();
    Fields fields;
    for (const int scale : {kRealmSide, 8 * kRealmSide}) {
      const int across = kMaxMapSide / scale;
      Regions regions(across * across);
      for (int i = 0; i < std::ssize(regions); ++i) regions[i] = {fmt::format("Realm {}", i), distinctColour(i)};
      const auto realmAt = [=](Offset at) { return 1 + (at.row / scale * across) + (at.col / scale); };
      fields.push_back(
          {fmt::format("realms of {}", scale), FieldKind::kRegions, makeGrid<FieldCells>(shape, realmAt), regions});
      const auto numberAt = [=](Offset at) { return hashOf(at.col, at.row, scale) % 1000; };
      fields.push_back({fmt::format("numbers {}", scale), FieldKind::kNumber, makeGrid<FieldCells>(shape, numberAt)});
    }
    map.fields = fields;
    return map;
  }();
  return kWorld;
}

/// From the press to the uploaded texture and the repainted minimap, with a radius of 4 across four chunks.
void dabOnField(benchmark::State& state) {
  const GlContext context;
  Driver driver(paintedWorld());
  MapDisplay display([] {});
  driver.tab().camera = {topOf(driver.map(), {2080, 2080}), 40};
  driver.set("radius", 4);
  eventually([&] {
    display.prepare(displayedMapOf(driver.tab()));
    return display.tiles().settled();
  });
  for ([[maybe_unused]] const auto iteration : state) {
    chooseFieldValue(driver.tab(), driver.steps() % 4, 1 + (driver.steps() / 4 % 50));
    state.SetIterationTime(secondsOf([&] {
      driver.click({2080, 2080});
      display.prepare(displayedMapOf(driver.tab()));
    }));
  }
  if (driver.steps() < state.iterations()) state.SkipWithError("some dabs changed nothing");
}
BENCHMARK(dabOnField)->Name("field_dab_4096")->Apply(inMilliseconds)->Iterations(1000);

/// A move of the pointer, to the uploaded marks. With `open` it is on a plain where nothing ends a way or a line early.
void hoverWith(benchmark::State& state, const char* tool, bool open) {
  const GlContext context;
  Map map = paintedWorld();
  const Offset middle = busiestCell(map);
  if (open)
    map.grid =
        joinRoads(changeCells(map.grid, CellSet(grown(rectOf(middle), 50)), [](Offset, HexCell& cell) { cell = {}; }),
                  CellSet(grown(rectOf(middle), 50)));
  Driver driver(map);
  MapDisplay display([] {});
  driver.tab().camera = {topOf(map, middle), 120};
  chooseTool(driver.tab(), tool);
  driver.set("range-budget", 30);
  driver.set("sight-radius", 30);
  eventually([&] {
    display.prepare(displayedMapOf(driver.tab()));
    return display.tiles().settled();
  });
  int moves = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    state.SetIterationTime(secondsOf([&] {
      driver.hover({middle.col + (++moves % 8), middle.row});
      display.prepare(displayedMapOf(driver.tab()));
    }));
  }
  state.counters["cells"] = driver.tab().use.preview.measure.value().reached->size();
}

/// Between the west and the east end of the largest landmass.
std::pair<Offset, Offset> endsOfLand(const Map& map) {
  const CellSet land = rangeFrom(map, busiestCell(map), 1e9);
  std::pair ends(busiestCell(map), busiestCell(map));
  forEachIn(land, [&](Offset cell) {
    if (cell.col + cell.row < ends.first.col + ends.first.row) ends.first = cell;
    if (cell.col + cell.row > ends.second.col + ends.second.row) ends.second = cell;
  });
  return ends;
}

/// From the second click to the road, or to the ruler's route.
void routeAcross(benchmark::State& state, const char* tool) {
  Driver driver(paintedWorld());
  const auto [from, to] = endsOfLand(driver.map());
  chooseTool(driver.tab(), tool);
  const auto click = [&](Offset cell) {
    driver.tab().camera = {.target = topOf(driver.map(), cell), .top = true};
    driver.click(cell);
  };
  for ([[maybe_unused]] const auto iteration : state) {
    driver.act("Undo");
    click(from);
    state.SetIterationTime(secondsOf([&, end = to] { click(end); }));
  }
  state.counters["distance"] = driver.map().grid.topology().distanceBetween(from, to);
  const Tool& used = chosenTool(driver.tab());
  if (used.rest ? used.rest(toolView(driver.tab())).measure.value().route.empty() : driver.steps() == 0)
    state.SkipWithError("there is no route");
}

/// The worst that there is: every cell of the map can be entered, and the far corner is the dearest.
void routeOverAll(benchmark::State& state) {
  Map map = paintedWorld();
  map.rules.water = 1;
  map.rules.maxStep = 255;
  for ([[maybe_unused]] const auto iteration : state)
    state.SetIterationTime(
        secondsOf([&] { benchmark::DoNotOptimize(findRoute(map, {{0, 0}, {kMaxMapSide - 1, kMaxMapSide - 1}})); }));
}
BENCHMARK(routeOverAll)->Name("route_4096_corner_to_corner")->Apply(inMilliseconds)->Iterations(3);

/// What the heap grows by when one is added in the editor, with its undo step.
void blankField(benchmark::State& state) {
  Driver driver(paintedWorld());
  const auto inUse = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
  const double before = inUse();
  for ([[maybe_unused]] const auto iteration : state) driver.act("Add a field of numbers");
  state.counters["kB"] = (inUse() - before) / 1000 / static_cast<double>(state.iterations());
}
BENCHMARK(blankField)->Name("blank_field_4096")->Iterations(20)->Unit(benchmark::kMillisecond);

/// Whole frames of the application, panels and names included, while the camera turns. The baseline has no markers.
void frameWithMarkers(benchmark::State& state, double distance, int spread) {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
  Options place(windowOptions());
  place.set(kWindowWidthOption, 1280);
  place.set(kWindowHeightOption, 720);
  const Window window(place);
  const Map bare = paintedWorld();
  const Offset middle = busiestCell(bare);
  Random random(1);
  Markers markers(kMaxMarkers);
  for (Marker& marker : markers) {
    marker = {cellIn(random, overlap(grown(rectOf(middle), spread), bare.grid.bounds())),
              fmt::format("Place {}", random() % 100'000)};
    marker.details.icon = mapIcons()[random() % mapIcons().size()].id;
  }
  Map marked = bare;
  marked.markers = markers;

  std::array drivers{std::make_unique<Driver>(marked), std::make_unique<Driver>(bare)};
  std::vector<double> seconds;
  for (const auto& driver : drivers) {
    Application application(window, driver->editor);
    application.begin(std::nullopt);
    Camera& camera = driver->tab().camera;
    camera = distance > 0 ? Camera{topOf(bare, middle), distance} : framed({}, bare, driver->editor.viewport);
    driver->key("K");
    const auto frame = [&] {
      camera.yaw += 0.5;
      SDL_Event move{.motion = {.type = SDL_MOUSEMOTION, .x = 700, .y = 400}};
      SDL_PushEvent(&move);
      application.frame();
      glFinish();
    };
    for (int i = 0; i < 20; ++i) frame();
    std::vector<double> times(41);
    for (double& time : times) time = secondsOf(frame);
    seconds.push_back(medianOf(times));
  }
  drivers[1].reset();
  for ([[maybe_unused]] const auto iteration : state) state.SetIterationTime(seconds[0]);
  state.counters["baseline_ms"] = seconds[1] * 1000;
  state.counters["ratio"] = seconds[0] / seconds[1];
}

/// The painted world with 100,000 places, of which the players know the middle.
Map foggedWorld() {
  Map map = paintedWorld();
  Random random(1);
  Markers markers(kMaxMarkers);
  for (Marker& marker : markers)
    marker = {cellIn(random, map.grid.bounds()), fmt::format("Place {}", random() % 100'000)};
  map.markers = markers;
  return withHidden(map, CellSet(map.grid.bounds()) - CellSet(grown(rectOf(busiestCell(map)), 200)));
}

/// Making the players' map from nothing, as an export does.
void playersMap(benchmark::State& state) {
  Map map = paintedWorld();
  map = withHidden(map, CellSet(map.grid.bounds()) - CellSet(grown(rectOf(busiestCell(map)), 200)));
  for ([[maybe_unused]] const auto iteration : state)
    state.SetIterationTime(secondsOf([&] { benchmark::DoNotOptimize(forPlayers(map)); }));
}
BENCHMARK(playersMap)->Name("players_map_4096")->Apply(inMilliseconds)->Iterations(5);

/// Revealing 9 x 9 hexes anywhere in the fog, with the undo step and the update of the players' map.
void reveal(benchmark::State& state) {
  Document document(foggedWorld());
  PlayersMapCache players;
  players.update(document.map());
  Random random(2);
  double slowest = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    const CellRect rect = grown(rectOf(cellIn(random, grown(document.map().grid.bounds(), -4))), 4);
    const double seconds = secondsOf([&] {
      document.apply("Reveal", withHidden(document.map(), CellSet(rect), false));
      players.update(document.map());
    });
    state.SetIterationTime(seconds);
    slowest = std::max(slowest, seconds);
    if (players.update(document.map()).fog.hides(rect.middle())) state.SkipWithError("the players see nothing new");
  }
  state.counters["slowest_ms"] = slowest * 1000;
}
BENCHMARK(reveal)->Name("reveal_4096")->Apply(inMilliseconds)->Iterations(200);

/// Moving one of 100,000 places, with the undo step, and the search for what must be drawn again.
void movePlace(benchmark::State& state) {
  Document document(foggedWorld());
  Random random(2);
  for ([[maybe_unused]] const auto iteration : state) {
    const Map before = document.map();
    const int index = between(random, 0, kMaxMarkers - 1);
    const Offset to = cellIn(random, before.grid.bounds());
    state.SetIterationTime(secondsOf([&] {
      document.apply("Move", moveMarker(before, index, to, {}));
      benchmark::DoNotOptimize(changeBetween(before, document.map()));
    }));
    if (document.map().markers->at(index).cell != to) state.SkipWithError("the place did not move");
  }
}
BENCHMARK(movePlace)->Name("move_place_100000")->Apply(inMilliseconds)->Iterations(200);

[[maybe_unused]] const bool kGamesRegistered = [] {
  for (const char* tool : {"range", "sight"}) {
    for (const bool open : {false, true}) {
      benchmark::RegisterBenchmark(fmt::format("{}_30_{}", tool, open ? "plain" : "world").c_str(), hoverWith, tool,
                                   open)
          ->Apply(inMilliseconds)
          ->Iterations(400);
    }
  }
  for (const char* tool : {"road", "ruler"})
    benchmark::RegisterBenchmark(fmt::format("route_4096_{}", tool).c_str(), routeAcross, tool)
        ->Apply(inMilliseconds)
        ->Iterations(3);
  for (const auto& [view, distance, spread] :
       {std::tuple{"whole", 0, kMaxMapSide}, {"middle", 400, kMaxMapSide}, {"crowded", 130, 200}}) {
    benchmark::RegisterBenchmark(fmt::format("markers_100000_{}", view).c_str(), frameWithMarkers, distance, spread)
        ->Apply(inMilliseconds)
        ->Iterations(1);
  }
  return true;
}();

}  // namespace
}  // namespace hexmap::test
