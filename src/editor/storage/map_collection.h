#pragma once

#include "map/map.h"
#include "map/sprite.h"
#include "platform/files.h"

namespace hexmap {

/// The stamps or the landscapes that the user keeps for use in any map. Each is a small map in its own file, so two
/// windows cannot overwrite each other's additions.
class MapCollection {
 public:
  static constexpr int kMostCells = 256 * 256;

  struct Item {
    Path file;
    FileStamp stamp;
    std::string name;  ///< The map's property "name", or else the name of its file.
    Map map;
    std::shared_ptr<const Sprite> picture;
  };

  explicit MapCollection(Path folder) : folder_(std::move(folder)) { refresh(); }

  /// Returns the items, sorted by name.
  [[nodiscard]] const std::vector<Item>& items() const { return items_; }
  /// Reads the folder's files that are new or changed. It skips a file that is not a map, or is too large.
  void refresh();
  Result<> add(const std::string& name, const Map& map);
  void remove(const Path& file);

 private:
  Path folder_;
  std::vector<Item> items_;
};

}  // namespace hexmap
