#pragma once

#include <functional>

namespace hexmap {

/// A callback that receives, on any thread, the completed fraction of a long task, from 0 to 1. It may throw to cancel
/// the task, so a task must make no lasting change before its final report. An empty callback is never called.
using Progress = std::function<void(double)>;

template <class Done, class Total>
void report(const Progress& progress, Done done, Total total) {
  if (progress) progress(static_cast<double>(done) / static_cast<double>(total));
}

/// Returns a progress callback for one stage of a task, which maps 0 to 1 onto the range `from` to `to` of the callback
/// `whole`. `whole` must outlive the result.
inline Progress partOf(const Progress& whole, double from, double to) {
  return [&whole, from, to](double share) { report(whole, from + (share * (to - from)), 1); };
}

}  // namespace hexmap
