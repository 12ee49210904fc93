#include <cstring>

#include <tbb/global_control.h>

#include "bench/measure.h"
#include "generate/world.h"
#include "map/parallel.h"
#include "mesh/scenery.h"
#include "mesh/triangulator.h"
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

/// Each chunk has its own mesh, so that all of the output is really written.
class Chunks {
 public:
  explicit Chunks(Map map)
      : map_(std::move(map)),
        places_(blocksOf(map_.grid.bounds(), kChunkSide)),
        meshes_(places_.area()),
        scenery_(places_.area()) {}

  [[nodiscard]] std::size_t size() const { return meshes_.size(); }

  void mesh(std::size_t index) {
    const auto i = static_cast<int>(index);
    const CellRect rect = map_.grid.chunkBounds({i % places_.width(), i / places_.width()});
    triangulate(map_, rect, meshes_[index]);
    scenery_[index] = buildScenery(map_, rect);
  }

  [[nodiscard]] double bytesPerCell() const {
    double bytes = 0;
    for (const Mesh& mesh : meshes_) bytes += static_cast<double>(mesh.bytes());
    for (const Scenery& scenery : scenery_) bytes += static_cast<double>(scenery.bytes());
    return bytes / map_.grid.bounds().area();
  }

 private:
  Map map_;
  CellRect places_;
  std::vector<Mesh> meshes_;
  std::vector<Scenery> scenery_;
};

void copyYardstick(benchmark::State& state) {
  Yardstick copy;
  for ([[maybe_unused]] const auto iteration : state) copy();
}
BENCHMARK(copyYardstick)->Name("copy_yardstick")->Unit(benchmark::kMillisecond);

void meshOnOneThread(benchmark::State& state, const Map& map) {
  Chunks chunks(map);
  for ([[maybe_unused]] const auto iteration : state) {
    for (std::size_t i = 0; i < chunks.size(); ++i) chunks.mesh(i);
  }
  state.counters["bytes_per_cell"] = chunks.bytesPerCell();
}
BENCHMARK_CAPTURE(meshOnOneThread, , dataMap("rolling_80x60"))->Name("mesh_rolling")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(meshOnOneThread, , generateWorld({}).value())->Name("mesh_world")->Unit(benchmark::kMillisecond);

void generateLargest(benchmark::State& state) {
  const auto generate = [](int side) { return [side] { benchmark::DoNotOptimize(generateWorld({{side, side}})); }; };
  compare(state, generate(4096), generate(1024));
}
BENCHMARK(generateLargest)->Name("generate_4096_over_1024")->Apply(inMilliseconds)->Iterations(3);

/// The ratio is the speed-up.
void meshThreads(benchmark::State& state) {
  Chunks chunks(rollingMap(512, 512));
  const auto onThreads = [&](std::size_t count) {
    return [&, count] {
      const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, count);
      parallelFor(chunks.size(), [&](std::size_t i) { chunks.mesh(i); });
    };
  };
  compare(state, onThreads(1), onThreads(2));
}
BENCHMARK(meshThreads)->Name("mesh_512_one_thread_over_two")->Apply(inMilliseconds)->Iterations(41);

}  // namespace
}  // namespace hexmap::test
