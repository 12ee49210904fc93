#pragma once

#include <mutex>

#include "editor/storage/recovery.h"
#include "platform/files.h"

namespace hexmap {

/// The crash recovery copy of one tab's unsaved work. It is thread-safe, so the work can be written even if the main
/// thread fails. Destroying this object leaves the copy on disk, to be offered at the next startup.
class RecoveryCopy {
 public:
  /// The recovery copy is stored in the first writable folder of `folders`.
  RecoveryCopy(std::vector<Path> folders, InjectableFileCalls disk)
      : folders_(std::move(folders)), disk_(std::move(disk)) {}

  /// Sets what the recovery copy should hold, without touching the disk. The older copy `replaced` is deleted after the
  /// next write.
  void want(std::optional<UnsavedWork> work, std::optional<RecoveryFolderLock> replaced = std::nullopt);

  /// Writes the recovery copy, or deletes it if nothing is unsaved. Returns its folder, or an empty path if there is no
  /// copy. It never throws.
  Result<Path> write();

 private:
  Result<Path> bringUpToDate();
  Result<Path> store(const UnsavedWork& work);

  const std::vector<Path> folders_;
  const InjectableFileCalls disk_;

  std::mutex wantMutex_;
  std::optional<UnsavedWork> wanted_;
  std::vector<RecoveryFolderLock> toReplace_;

  std::mutex diskMutex_;
  std::optional<UnsavedWork> stored_;
  std::optional<RecoveryFolderLock> slot_;
  std::vector<RecoveryFolderLock> outdated_;
};

/// The crash recovery copies of all tabs. It is thread-safe, so the copies can be written when a third-party library
/// ends the process from any thread.
class RecoveryCopies {
 public:
  std::shared_ptr<RecoveryCopy> add(std::vector<Path> folders, InjectableFileCalls disk);

  /// Writes every tab's recovery copy now. Returns the first error, or else a folder that holds a copy, or else an
  /// empty path.
  Result<Path> write();

 private:
  std::mutex mutex_;
  std::vector<std::shared_ptr<RecoveryCopy>> copies_;
};

}  // namespace hexmap
