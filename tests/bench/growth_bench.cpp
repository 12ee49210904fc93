#include <cmath>
#include <ranges>

#include <fmt/format.h>

#include "bench/measure.h"
#include "bench/runs.h"

// Each job on a world with ten times the cells of its baseline.

namespace hexmap::test {
namespace {

struct Job {
  const char* name;
  int side;  ///< Of the baseline: as large as the format's limits and patience allow, so that starting up counts
             ///< little.
  /// A, B and C are three different worlds, and OUT starts the name of a new file.
  std::string_view words;
  int status = 0;
};

constexpr std::array kJobs{
    Job{"generate", 640, "generate OUT.hexmap --size SIZE --players 6 --regions 200 --sites 500"},
    Job{"stages", 640, "generate OUT.hexmap --from A --stages erosion,rivers,climate,forests,towns,regions"},
    Job{"check", 640, "check A"},
    Job{"diff", 640, "diff A B", 1},
    Job{"merge", 640, "merge A B C --output OUT.hexmap", 1},
    Job{"players", 640, "convert A OUT.hexmap --for players"},
    Job{"zip", 640, "convert A OUT.zip"},
    Job{"tmx", 320, "convert A OUT.tmx"},
    Job{"csv", 320, "convert A OUT.csv"},
    Job{"board", 320, "convert A OUT.board"},
    Job{"threejs", 100, "convert A OUT.glb --engine threejs"},
    Job{"godot", 80, "convert A OUT.glb --engine godot"},
    Job{"stl", 60, "convert A OUT.stl"},
    Job{"chart", 100, "convert A OUT.png --image chart --hex-pixels 16"},
    Job{"pdf", 100, "convert A OUT.pdf --paper a3"},
    Job{"svg", 150, "convert A OUT.svg"},
    Job{"page", 150, "convert A OUT.html"},
};

std::vector<std::string> commandFor(const Job& job, int side, const Scratch& folder) {
  const std::string size = fmt::format("{0}x{0}", side);
  std::vector<std::string> words{HEXMAP_PROGRAM};
  for (const auto piece : std::views::split(job.words, ' ')) {
    std::string& word = words.emplace_back(piece.begin(), piece.end());
    if (word == "SIZE") {
      word = size;
    } else if (word.starts_with("OUT")) {
      word = folder / word;
    } else if (word == "A" || word == "B" || word == "C") {
      const std::string seed = std::to_string(1 + word[0] - 'A');
      word = folder / fmt::format("{}-{}.hexmap", size, seed);
      succeed(runHexmap({"generate", word, "--size", size, "--seed", seed, "--players", "4", "--regions", "50"}));
    }
  }
  if (job.words.contains("OUT")) words.emplace_back("--force");
  return words;
}

void growth(benchmark::State& state, const Job& job) {
  const Scratch folder;
  const auto large = commandFor(job, static_cast<int>(std::lround(job.side * std::sqrt(10))), folder);
  const auto small = commandFor(job, job.side, folder);
  std::array<Cost, 2> costs;
  compare(state, [&] { costs[0] = costOf(large, job.status); }, [&] { costs[1] = costOf(small, job.status); });
  state.counters["memory_ratio"] = costs[0].peakMegabytes / costs[1].peakMegabytes;
}

[[maybe_unused]] const bool kGrowthRegistered = [] {
  for (const Job& job : kJobs)
    benchmark::RegisterBenchmark(fmt::format("growth_{}", job.name).c_str(), growth, job)
        ->Apply(inMilliseconds)
        ->Iterations(3);
  return true;
}();

}  // namespace
}  // namespace hexmap::test
