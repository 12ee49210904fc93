#pragma once

#include "base/task.h"
#include "editor/storage/recovery_copy.h"
#include "platform/files.h"

namespace hexmap {

/// Decides when a tab's crash recovery copy is written, and writes it in the background. Times are in seconds.
class Autosave {
 public:
  Autosave(std::shared_ptr<RecoveryCopy> copy, std::function<void()> wake)
      : copy_(std::move(copy)), wake_(std::move(wake)) {}

  /// Records the unsaved map, if any, for the next autosave. The old recovery copy `recoveredFrom` is deleted once a
  /// new one has been written.
  void follow(std::optional<UnsavedWork> work, double now,
              std::optional<RecoveryFolderLock> recoveredFrom = std::nullopt);
  /// Starts a write of the recovery copy when one is due.
  void update(double now);
  /// Returns the time at which `update` next has something to do.
  [[nodiscard]] std::optional<double> due() const { return writing_ ? std::nullopt : due_; }
  [[nodiscard]] bool writing() const { return writing_.has_value(); }

  /// Returns the folder that the last autosave went to, or why it failed. A failed autosave is retried until it
  /// succeeds.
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
