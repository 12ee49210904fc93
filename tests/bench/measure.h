#pragma once

#include <algorithm>
#include <vector>

#include <benchmark/benchmark.h>

#include "platform/system.h"

namespace hexmap::test {

template <class Work>
double secondsOf(const Work& work) {
  const double start = secondsNow();
  work();
  return secondsNow() - start;
}

inline double medianOf(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// Times `subject` and `baseline` in turn, so that both meet the same noise. Reports the subject's time, and as
/// counters the baseline's median and the ratio of the medians. Each call does the work `repeats` times.
template <class Subject, class Baseline>
void compare(benchmark::State& state, const Subject& subject, const Baseline& baseline, int repeats = 1) {
  std::vector<double> subjects;
  std::vector<double> baselines;
  for ([[maybe_unused]] const auto iteration : state) {
    baselines.push_back(secondsOf(baseline) / repeats);
    state.SetIterationTime(subjects.emplace_back(secondsOf(subject) / repeats));
  }
  state.counters["baseline_ms"] = medianOf(baselines) * 1000;
  state.counters["ratio"] = medianOf(subjects) / medianOf(baselines);
}

inline void inMilliseconds(benchmark::internal::Benchmark* benchmark) {
  benchmark->UseManualTime()->Unit(benchmark::kMillisecond);
}

}  // namespace hexmap::test
