#pragma once

#include <atomic>
#include <cstdio>
#include <string_view>

#include <fmt/format.h>

#include "base/progress.h"
#include "platform/system.h"

namespace hexmap {

/// Shows a task's progress as a percentage on the terminal, and wipes it when the task ends.
class ProgressLine {
 public:
  explicit ProgressLine(std::string_view verb) : verb_(verb) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() {
    if (shown_ >= 0) std::fputs("\r\033[K", stderr);
  }

  Progress progress() {
    if (!isTerminal(stderr)) return {};
    return [this](double share) {
      if (const int percent = static_cast<int>(share * 100); shown_.exchange(percent) != percent)
        fmt::print(stderr, "\r{} {}% ", verb_, percent);
    };
  }

 private:
  std::string_view verb_;
  std::atomic<int> shown_ = -1;
};

}  // namespace hexmap
