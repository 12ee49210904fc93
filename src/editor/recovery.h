#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "io/files.h"
#include "map/map.h"
#include "map/progress.h"

namespace hexmap {

/// Where a document came from.
struct Origin {
  /// Its own `.hexmap` file if `owned`. Otherwise only a name to suggest: that of an import, or "Untitled".
  Path path = "Untitled";
  bool owned = false;
  std::optional<FileStamp> stamp;  ///< Of its own file, when that was last read or written.
  Path source;                     ///< What it was imported from.

  bool operator==(const Origin&) const = default;
};

/// A folder that holds one document's recovery copy. Whoever has the slot holds a lock on it, which ends with the
/// process; that is how an abandoned copy is told from that of a running editor.
class RecoverySlot {
 public:
  static Result<RecoverySlot> create(const Path& recoveryFolder);

  /// Claims every copy that no running editor holds, latest first.
  static std::vector<RecoverySlot> abandoned(const Path& recoveryFolder);

  [[nodiscard]] Result<> write(const Map& map, const Origin& origin, const DiskCalls& disk,
                               const Progress& progress) const;

  /// An ordinary `.hexmap` file.
  [[nodiscard]] Path mapFile() const { return folder_ / "map.hexmap"; }
  [[nodiscard]] Origin origin() const;

  void remove() const;

 private:
  static std::optional<RecoverySlot> claim(const Path& folder);

  Path folder_;
  std::shared_ptr<std::FILE> lock_;
};

}  // namespace hexmap
