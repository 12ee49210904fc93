#include "bench/measure.h"
#include "bench/runs.h"

// Beside version 0.1.0, which `./dev bench` builds, on worlds that it generates.

namespace hexmap::test {
namespace {

constexpr const char* kFirstRelease = HEXMAP_SOURCE "/build/0.1.0/build/hexmap";

Path worldOf(const Scratch& folder, const std::string& size) {
  const Path path = folder / (size + ".hexmap");
  succeed(run({kFirstRelease, "generate", path, "--size", size}));
  return path;
}

/// Keeps what each run cost among the counters.
auto runner(benchmark::State& state, const std::string& prefix, const std::vector<std::string>& words) {
  return [=, &state] {
    const Cost cost = costOf(words);
    state.counters[prefix + "peak_MB"] = cost.peakMegabytes;
    state.counters[prefix + "processor_s"] = cost.processorSeconds;
  };
}

void readLargest(benchmark::State& state) {
  const Scratch folder;
  const Path world = worldOf(folder, "4096x4096");
  const auto reader = [&](const char* prefix, const char* program) {
    return runner(state, prefix, {program, "convert", world, folder / "out.hexmap", "--region", "0,0,1,1", "--force"});
  };
  compare(state, reader("", HEXMAP_PROGRAM), reader("baseline_", kFirstRelease));
}
BENCHMARK(readLargest)->Name("read_4096_over_0.1.0")->Apply(inMilliseconds)->Iterations(5);

void battleMap(benchmark::State& state) {
  const Scratch folder;
  const Path world = worldOf(folder, "80x60");
  compare(state, runner(state, "", {HEXMAP_PROGRAM, "convert", world, folder / "out.png", "--force"}),
          runner(state, "baseline_", {kFirstRelease, "convert", world, folder / "out.png", "--force"}));
}
BENCHMARK(battleMap)->Name("battle_map_80x60_over_0.1.0")->Apply(inMilliseconds)->Iterations(3);

void largeBattleMap(benchmark::State& state) {
  const Scratch folder;
  const auto drawer = [&](const char* prefix, const char* size) {
    return runner(state, prefix, {HEXMAP_PROGRAM, "convert", worldOf(folder, size), folder / "out.png", "--force"});
  };
  compare(state, drawer("", "2048x2048"), drawer("baseline_", "80x60"));
}
BENCHMARK(largeBattleMap)->Name("battle_map_2048_over_80x60")->Apply(inMilliseconds)->Iterations(3);

}  // namespace
}  // namespace hexmap::test
