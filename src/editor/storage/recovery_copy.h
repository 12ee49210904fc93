#pragma once

#include <mutex>

#include "editor/storage/recovery.h"
#include "platform/files.h"

namespace hexmap {

/// The recovery copy of one tab's unsaved work. Any thread may use it, so the work can be written even if the main
/// thread fails. Destroying this object leaves the copy on disk, for the next start to offer.
class RecoveryCopy {
 public:
  /// The copy is written into the first of `folders` that can be written.
  RecoveryCopy(std::vector<Path> folders, DiskCalls disk) : folders_(std::move(folders)), disk_(std::move(disk)) {}

  /// Sets what the copy should hold, without waiting for the disk. The copy `replaced` is deleted after the next write.
  void want(std::optional<UnsavedWork> work, std::optional<RecoverySlot> replaced = std::nullopt);

  /// Writes the copy, or deletes it if nothing is unsaved. Returns the copy's folder, or an empty path if there is no
  /// copy. It never throws.
  Result<Path> write();

 private:
  Result<Path> bringUpToDate();
  Result<Path> store(const UnsavedWork& work);

  const std::vector<Path> folders_;
  const DiskCalls disk_;

  std::mutex wantMutex_;
  std::optional<UnsavedWork> wanted_;
  std::vector<RecoverySlot> toReplace_;

  std::mutex diskMutex_;
  std::optional<UnsavedWork> stored_;
  std::optional<RecoverySlot> slot_;
  std::vector<RecoverySlot> outdated_;
};

/// The recovery copies of all tabs. Any thread may use it, so the copies can be written when a library ends the
/// process.
class RecoveryCopies {
 public:
  std::shared_ptr<RecoveryCopy> add(std::vector<Path> folders, DiskCalls disk);

  /// Writes every copy now. Returns the first failure, or else a folder that holds a copy, or else an empty path.
  Result<Path> write();

 private:
  std::mutex mutex_;
  std::vector<std::shared_ptr<RecoveryCopy>> copies_;
};

}  // namespace hexmap
