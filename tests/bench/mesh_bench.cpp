#include <cstring>
#include <tuple>

#include <hexmap/hexmap.h>

#include "base/executor.h"
#include "base/parallel.h"
#include "bench/measure.h"
#include "generate/world.h"
#include "mesh/lod/tile.h"
#include "support/maps.h"

namespace hexmap::test {
namespace {

/// As many bytes as the published code's mesh of the 80 x 60 map.
class Yardstick {
 public:
  void operator()() {
    std::memcpy(to_.data(), from_.data(), from_.size());
    benchmark::DoNotOptimize(to_.data());
    benchmark::ClobberMemory();
  }

 private:
  std::vector<char> from_ = std::vector<char>(12'146'440, 1);
  std::vector<char> to_ = std::vector<char>(from_.size(), 2);
};

/// Builds each chunk as the editor does, with its skirt and its scenery, and keeps them all.
class Chunks {
 public:
  explicit Chunks(Map map)
      : map_(std::move(map)), pieces_(piecesOf(map_.grid.bounds(), kChunkSide)), tiles_(pieces_.size()) {}

  [[nodiscard]] std::size_t size() const { return tiles_.size(); }
  void mesh(std::size_t index) { tiles_[index] = buildTile(map_, {LodTile::kTerraced, chunkOf(pieces_[index].begin)}); }
  void meshAll() {
    for (std::size_t i = 0; i < size(); ++i) mesh(i);
  }

  [[nodiscard]] double bytesPerCell() const {
    double bytes = 0;
    for (const LodTileMesh& tile : tiles_) bytes += static_cast<double>(tile.bytes());
    return bytes / map_.grid.bounds().area();
  }

 private:
  Map map_;
  std::vector<CellRect> pieces_;
  std::vector<LodTileMesh> tiles_;
};

/// The ratio is in yardsticks.
void meshOnOneThread(benchmark::State& state, Map (*make)()) {
  Chunks chunks(make());
  Yardstick copy;
  // In bursts, since a copy that always met cold caches would flatter the ratio.
  constexpr int kBurst = 20;
  const auto burst = [](const auto& work) {
    return [work] {
      for (int i = 0; i < kBurst; ++i) work();
    };
  };
  compare(state, burst([&] { chunks.meshAll(); }), burst([&] { copy(); }), kBurst);
  state.counters["bytes_per_cell"] = chunks.bytesPerCell();
}
BENCHMARK_CAPTURE(meshOnOneThread, , [] { return dataMap("rolling_80x60"); })
    ->Name("mesh_rolling")
    ->Apply(inMilliseconds)
    ->Iterations(41);
BENCHMARK_CAPTURE(meshOnOneThread, , [] { return generateWorld({}).value().map; })
    ->Name("mesh_world")
    ->Apply(inMilliseconds)
    ->Iterations(41);

/// Each cell of a world in turn is raised or lowered, and the chunks that this changes are built. The counter is the
/// time that the slowest hundredth of them take.
void raiseInLibrary(benchmark::State& state) {
  hexmap_map* map = nullptr;
  hexmap_generate("--size 80x60", &map);
  const auto side = static_cast<int>(state.range(0));
  const auto rebuild = [&] {
    const hexmap_rect* rects = nullptr;
    std::size_t count = 0;
    hexmap_take_changes(map, side, &rects, &count);
    for (hexmap_chunk chunk; const hexmap_rect& rect : std::span(rects, count)) hexmap_build(map, &rect, &chunk);
  };
  rebuild();
  std::vector<double> times;
  for ([[maybe_unused]] const auto iteration : state) {
    const hexmap_cell cell{static_cast<int>(times.size() % 80), static_cast<int>(times.size() / 80)};
    const auto move = [&](int levels) {
      return secondsOf([&] {
        hexmap_raise(map, &cell, 1, levels);
        rebuild();
      });
    };
    const double up = move(1);
    state.SetIterationTime(times.emplace_back(std::min(up, move(-1))));
  }
  std::ranges::sort(times);
  state.counters["slowest_ms"] = 1000 * times[times.size() * 99 / 100];
  hexmap_free(map);
}
BENCHMARK(raiseInLibrary)->Name("library_raise")->Apply(inMilliseconds)->Arg(8)->Arg(16)->Iterations(4800);

/// What `tests/web/bench.mjs` does in the browser.
void meshInLibrary(benchmark::State& state) {
  hexmap_map* map = nullptr;
  hexmap_generate("--size 256x256", &map);
  for ([[maybe_unused]] const auto iteration : state) {
    state.SetIterationTime(secondsOf([&] {
      forEachIn({{}, {16, 16}}, [&](Offset at) {
        const hexmap_rect rect{16 * at.col, 16 * at.row, 16, 16};
        hexmap_chunk chunk;
        hexmap_build(map, &rect, &chunk);
      });
    }));
  }
  hexmap_free(map);
}
BENCHMARK(meshInLibrary)->Name("library_mesh_256")->Apply(inMilliseconds)->Iterations(5);

/// With every stage on, and another seed each time.
auto generating(int side, const std::string& preset) {
  return [=, seed = std::make_shared<std::uint32_t>()] {
    Options options(worldOptions());
    options.parse("preset", preset).value();
    WorldRecipe recipe = recipeOf({side, side}, options);
    std::tie(recipe.seed, recipe.regions, recipe.sites, recipe.players) = std::tuple(++*seed, 200, 500, 6);
    benchmark::DoNotOptimize(generateWorld(recipe));
  };
}

void generateLargest(benchmark::State& state) {
  compare(state, generating(4096, "continent"), generating(1024, "continent"));
}
BENCHMARK(generateLargest)->Name("generate_4096_over_1024")->Apply(inMilliseconds)->Iterations(3);

/// They have twice the land.
void generateHighlands(benchmark::State& state) {
  compare(state, generating(1024, "highlands"), generating(1024, "continent"));
}
BENCHMARK(generateHighlands)->Name("generate_1024_highlands_over_continent")->Apply(inMilliseconds)->Iterations(7);

/// The ratio is the speed-up.
void meshThreads(benchmark::State& state) {
  Chunks chunks(rollingMap(512, 512));
  const Executor two(2);
  compare(
      state, [&] { chunks.meshAll(); }, [&] { parallelFor(chunks.size(), [&](std::size_t i) { chunks.mesh(i); }); });
}
BENCHMARK(meshThreads)->Name("mesh_512_one_thread_over_two")->Apply(inMilliseconds)->Iterations(41);

}  // namespace
}  // namespace hexmap::test
