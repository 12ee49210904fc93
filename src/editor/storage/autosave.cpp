#include "editor/storage/autosave.h"

namespace hexmap {
namespace {

/// The crash recovery copy is written this many seconds after the first edit that it lacks, so that a crash loses less
/// than two seconds of work.
constexpr double kDelay = 0.4;
constexpr double kDelayAfterFailure = 2;

}  // namespace

void Autosave::follow(std::optional<UnsavedWork> work, double now, std::optional<RecoveryFolderLock> recoveredFrom) {
  if (std::exchange(followed_, work) == work && !recoveredFrom) return;
  due_ = work ? due_.value_or(now + kDelay) : now;
  copy_->want(std::move(work), std::move(recoveredFrom));
}

void Autosave::update(double now) {
  if (writing_ && writing_->ready()) {
    outcome_ = *writing_->take();
    writing_.reset();
    if (!outcome_) due_ = due_.value_or(now + kDelayAfterFailure);
  }
  if (writing_ || !due_ || now < *due_) return;
  due_.reset();
  writing_.emplace(TaskPriority::kAwaited, [copy = copy_](const Progress&) { return copy->write(); }, wake_);
}

}  // namespace hexmap
