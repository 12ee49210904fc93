#pragma once

#include "map/map.h"
#include "map/sprite.h"
#include "platform/files.h"

namespace hexmap {

/// Small maps that the user keeps for all their maps. Each is a file in one folder, so windows cannot undo each other's
/// additions.
class MapCollection {
 public:
  static constexpr int kMostCells = 256 * 256;

  struct Item {
    Path file;
    FileStamp stamp;
    std::string name;  ///< The map's property "name", or else that of the file.
    Map map;
    std::shared_ptr<const Sprite> picture;
  };

  explicit MapCollection(Path folder) : folder_(std::move(folder)) { refresh(); }

  /// By name.
  [[nodiscard]] const std::vector<Item>& items() const { return items_; }
  /// Reads the files that are new or changed. One that is no map, or too large, is passed over.
  void refresh();
  Result<> add(const std::string& name, const Map& map);
  void remove(const Path& file);

 private:
  Path folder_;
  std::vector<Item> items_;
};

}  // namespace hexmap
