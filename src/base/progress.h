#pragma once

#include <functional>

namespace hexmap {

/// Told, from any thread, what share of a long task is done. It may throw to cancel the task, so a task must change
/// nothing that lasts before its final report. An empty one is never called.
using Progress = std::function<void(double)>;

template <class Done, class Total>
void report(const Progress& progress, Done done, Total total) {
  if (progress) progress(static_cast<double>(done) / static_cast<double>(total));
}

/// For a part of the task, which goes from the share `from` to `to`. `whole` must outlive it.
inline Progress partOf(const Progress& whole, double from, double to) {
  return [&whole, from, to](double share) { report(whole, from + (share * (to - from)), 1); };
}

}  // namespace hexmap
