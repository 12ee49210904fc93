#include "editor/autosave.h"

namespace hexmap {
namespace {

/// From the first change that is not in the copy. Large maps wait longer, to spare the disk.
double delayFor(const Map& map, bool afterFailure) {
  constexpr int kLargeMap = 1'000'000;
  if (map.grid.bounds().area() > kLargeMap) return 15;
  return afterFailure ? 4 : 1;
}

}  // namespace

void Autosave::update(const Document& document, const Origin& origin, double now) {
  if (!document.modified()) {
    restart();
    return;
  }
  if (writing_ && writing_->ready()) finish();
  if (covered_ == document.history().state()) {
    due_.reset();
  } else if (!due_) {
    due_ = now + delayFor(document.committed(), error_.has_value());
  } else if (now >= *due_ && !writing_) {
    start(document, origin);
  }
}

void Autosave::flush(const Document& document, const Origin& origin) {
  finish();
  if (!document.modified()) {
    restart();
  } else if (covered_ != document.history().state()) {
    start(document, origin);
    finish();
  }
}

void Autosave::restart(std::optional<RecoverySlot> slot) {
  writing_.reset();
  if (slot_) slot_->remove();
  slot_ = std::move(slot);
  covered_.reset();
  due_.reset();
  error_.reset();
}

void Autosave::start(const Document& document, const Origin& origin) {
  due_.reset();
  if (!slot_) {
    const Result<RecoverySlot> slot = RecoverySlot::create(folder_);
    if (!slot) {
      error_ = slot.error();
      return;
    }
    slot_ = *slot;
  }
  covered_ = document.history().state();
  const auto write = [slot = *slot_, map = document.committed(), origin, disk = disk_](const Progress& progress) {
    lowerThreadPriority();
    return slot.write(map, origin, disk, progress);
  };
  writing_.emplace(write, wake_);
}

void Autosave::finish() {
  if (!writing_) return;
  const Result<> written = writing_->take().value_or(Result<>());
  writing_.reset();
  error_ = written ? std::nullopt : std::optional(written.error());
  if (!written) covered_.reset();
}

}  // namespace hexmap
