#pragma once

#include "edit/document.h"
#include "editor/recovery.h"
#include "editor/task.h"

namespace hexmap {

/// Keeps a recovery copy of a document for as long as it has unsaved changes. Times are in seconds.
/// Destroying it leaves the copy for the next start to offer.
class Autosave {
 public:
  Autosave(Path recoveryFolder, DiskCalls disk, std::function<void()> wake)
      : folder_(std::move(recoveryFolder)), disk_(std::move(disk)), wake_(std::move(wake)) {}

  /// Starts a write in the background when one is due, and removes the copy once the document is saved.
  void update(const Document& document, const Origin& origin, double now);

  /// When `update` next has something to do.
  [[nodiscard]] std::optional<double> due() const { return writing_ ? std::nullopt : due_; }

  [[nodiscard]] bool writing() const { return writing_.has_value(); }

  /// Why the last write failed. It is tried again until one succeeds.
  [[nodiscard]] const std::optional<std::string>& error() const { return error_; }

  /// Brings the copy up to date before returning.
  void flush(const Document& document, const Origin& origin);

  /// Removes the copy, and starts afresh for another document: in `slot`, if that document was recovered from one.
  void restart(std::optional<RecoverySlot> slot = std::nullopt);

 private:
  void start(const Document& document, const Origin& origin);
  void finish();

  Path folder_;
  DiskCalls disk_;
  std::function<void()> wake_;
  std::optional<RecoverySlot> slot_;
  std::optional<StateId> covered_;  ///< The state that is in the copy, or on its way there.
  std::optional<double> due_;
  std::optional<std::string> error_;
  std::optional<Task<Result<>>> writing_;
};

}  // namespace hexmap
