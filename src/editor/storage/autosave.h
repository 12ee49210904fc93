#pragma once

#include "base/task.h"
#include "editor/storage/recovery_copy.h"
#include "platform/files.h"

namespace hexmap {

/// Decides when the recovery copy is written, and has that done in the background. Times are in seconds.
class Autosave {
 public:
  Autosave(std::shared_ptr<RecoveryCopy> copy, std::function<void()> wake)
      : copy_(std::move(copy)), wake_(std::move(wake)) {}

  /// Takes note of what is unsaved now, if anything is. `recoveredFrom` is removed once a copy of our own stands in.
  void follow(std::optional<UnsavedWork> work, double now, std::optional<RecoverySlot> recoveredFrom = std::nullopt);
  /// Starts a write when one is due.
  void update(double now);
  /// When `update` next has something to do.
  [[nodiscard]] std::optional<double> due() const { return writing_ ? std::nullopt : due_; }
  [[nodiscard]] bool writing() const { return writing_.has_value(); }

  /// Where the last write went, or why it failed. It is tried again until one succeeds.
  [[nodiscard]] const Result<Path>& outcome() const { return outcome_; }

 private:
  std::shared_ptr<RecoveryCopy> copy_;
  std::function<void()> wake_;
  std::optional<UnsavedWork> followed_;
  std::optional<double> due_;
  Result<Path> outcome_;
  std::optional<Task<Result<Path>>> writing_;
};

}  // namespace hexmap
