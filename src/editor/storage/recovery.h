#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/progress.h"
#include "map/map.h"
#include "platform/files.h"
#include "platform/folders.h"

namespace hexmap {

/// Where a document came from.
struct MapOrigin {
  /// Its own `.hexmap` file if `owned`. Otherwise only a name to suggest: that of an import, or "Untitled".
  Path path = "Untitled";
  bool owned = false;
  std::optional<FileStamp> stamp;  ///< Of its own file, when that was last read or written.
  Path source;                     ///< What it was imported from.

  bool operator==(const MapOrigin&) const = default;
};

/// A map that is not saved.
struct UnsavedWork {
  Map map;
  MapOrigin origin;
  bool watched = false;  ///< Whether the window showed the players' view.

  bool operator==(const UnsavedWork&) const = default;
};

/// A folder that holds one document's recovery copy. Whoever has the slot holds a lock on it, which ends with the
/// process; that is how an abandoned copy is told from that of a running editor.
class RecoverySlot {
 public:
  static Result<RecoverySlot> create(const Path& recoveryFolder);

  /// Claims every copy that no running editor holds, latest first.
  static std::vector<RecoverySlot> abandoned(const std::vector<Path>& recoveryFolders);

  /// Adds what has changed since the last write, if that worked.
  Result<> write(const UnsavedWork& work, const DiskCalls& disk);
  [[nodiscard]] Result<Map> read(const Progress& progress = {}) const;
  [[nodiscard]] MapOrigin origin() const;
  /// Whether the window showed the players' view when the copy was last written.
  [[nodiscard]] bool watched() const;
  /// The file that holds the map.
  [[nodiscard]] Path file() const { return pathExists(plainCopy()) ? plainCopy() : journal(); }
  [[nodiscard]] const Path& folder() const { return folder_; }
  void remove() const;

 private:
  static std::optional<RecoverySlot> claim(const Path& folder);

  [[nodiscard]] Path journal() const { return folder_ / "journal"; }
  /// Version 0.1.0 left a whole map, and its origin in a file beside it.
  [[nodiscard]] Path plainCopy() const { return folder_ / "map.hexmap"; }

  Path folder_;
  std::shared_ptr<void> lock_;
  std::optional<Map> written_;
  std::uintmax_t bytesWhenWhole_ = 0;  ///< The journal's size after it was last written from the start.
};

}  // namespace hexmap
