#pragma once

#include <functional>

namespace hexmap {

/// A callback that is told, from any thread, what share of a long task is done. It may throw to cancel the task, so a
/// task must change nothing that lasts before its final report. An empty callback is never called.
using Progress = std::function<void(double)>;

template <class Done, class Total>
void report(const Progress& progress, Done done, Total total) {
  if (progress) progress(static_cast<double>(done) / static_cast<double>(total));
}

/// Returns the progress of one stage, which fills the shares `from` to `to` of `whole`. `whole` must outlive the
/// result.
inline Progress partOf(const Progress& whole, double from, double to) {
  return [&whole, from, to](double share) { report(whole, from + (share * (to - from)), 1); };
}

}  // namespace hexmap
