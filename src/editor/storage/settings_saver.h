#pragma once

#include "base/task.h"
#include "editor/storage/settings.h"

namespace hexmap {

/// Saves the settings in the background soon after they change, so that a crash does not lose them.
class SettingsSaver {
 public:
  SettingsSaver(Path file, Settings stored) : file_(std::move(file)), stored_(std::move(stored)) {}

  void update(const Settings& settings, double now) {
    constexpr double kDelay = 2;
    if (settings == stored_) {
      due_.reset();
    } else if (!due_ || (writing_ && !writing_->ready())) {
      due_ = now + kDelay;
    } else if (now >= *due_) {
      due_.reset();
      stored_ = settings;
      writing_.emplace(TaskPriority::kBackground,
                       [file = file_, settings](const Progress&) { return saveSettings(settings, file); });
    }
  }

  /// Returns the time at which `update` next has something to do.
  [[nodiscard]] std::optional<double> due() const { return due_; }

  /// Saves the settings now and waits for the disk. Call it after the last frame. Only this function reports a failure.
  Result<> flush(const Settings& settings) {
    if (writing_) writing_->await();
    return saveSettings(settings, file_);
  }

 private:
  Path file_;
  Settings stored_;
  std::optional<double> due_;
  std::optional<Task<Result<>>> writing_;
};

}  // namespace hexmap
