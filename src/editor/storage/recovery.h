#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/progress.h"
#include "map/map.h"
#include "platform/files.h"
#include "platform/folders.h"

namespace hexmap {

/// The file that an open map was read or imported from.
struct MapSourceFile {
  /// If `owned` is true, this is the map's own `.hexmap` file. Otherwise it is only a name to suggest when saving.
  Path path = "Untitled";
  bool owned = false;
  std::optional<FileTimeAndSize> stamp;  ///< The time and size of the map's own file, when it was last read or written.
  Path source;                           ///< The file in another format that the map was imported from, if any.

  bool operator==(const MapSourceFile&) const = default;
};

/// A map with unsaved changes, as it goes into a recovery copy.
struct UnsavedWork {
  Map map;
  MapSourceFile origin;
  bool watched = false;  ///< Whether the window showed the players' view.

  bool operator==(const UnsavedWork&) const = default;
};

/// A folder that holds one document's crash recovery copy. The editor that owns the folder locks it until its process
/// ends, so an unlocked copy is known to be abandoned.
class RecoveryFolderLock {
 public:
  static Result<RecoveryFolderLock> create(const Path& recoveryFolder);

  /// Locks and returns every recovery copy that no running editor holds, latest first.
  static std::vector<RecoveryFolderLock> abandoned(const std::vector<Path>& recoveryFolders);

  /// Appends the map's changes since the last write to the recovery journal. After a failed write, it writes the whole
  /// map.
  Result<> write(const UnsavedWork& work, const InjectableFileCalls& disk);
  [[nodiscard]] Result<Map> read(const Progress& progress = {}) const;
  [[nodiscard]] MapSourceFile origin() const;
  /// Whether the window showed the players' view when this recovery copy was last written.
  [[nodiscard]] bool watched() const;
  /// Returns the file that holds the recovery copy's map.
  [[nodiscard]] Path file() const { return pathExists(plainCopy()) ? plainCopy() : journal(); }
  [[nodiscard]] const Path& folder() const { return folder_; }
  void remove() const;

 private:
  static std::optional<RecoveryFolderLock> claim(const Path& folder);

  [[nodiscard]] Path journal() const { return folder_ / "journal"; }
  /// Version 0.1.0 stored its recovery copy as a whole map in this file, with the map's origin in a file beside it.
  [[nodiscard]] Path plainCopy() const { return folder_ / "map.hexmap"; }

  Path folder_;
  std::shared_ptr<void> lock_;
  std::optional<Map> written_;
  std::uintmax_t bytesWhenWhole_ = 0;  ///< The recovery journal's size in bytes after its last full rewrite.
};

}  // namespace hexmap
