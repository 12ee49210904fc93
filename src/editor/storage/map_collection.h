#pragma once

#include "map/map.h"
#include "map/sprite.h"
#include "platform/files.h"

namespace hexmap {

/// The user's library of stamps (saved pieces of maps) or of brush presets. Each item is a small map in its own file,
/// so two windows cannot overwrite each other's additions.
class StampOrBrushLibrary {
 public:
  static constexpr int kMostCells = 256 * 256;

  struct SavedMapPiece {
    Path file;
    FileTimeAndSize stamp;
    std::string name;  ///< The map's property "name", or else the name of its file.
    Map map;
    std::shared_ptr<const RgbaImage> picture;
  };

  explicit StampOrBrushLibrary(Path folder) : folder_(std::move(folder)) { refresh(); }

  /// Returns the saved stamps or brush presets, sorted by name.
  [[nodiscard]] const std::vector<SavedMapPiece>& items() const { return items_; }
  /// Rescans the collection's folder, and loads new or changed files. It skips files that are not maps or are too
  /// large.
  void refresh();
  Result<> add(const std::string& name, const Map& map);
  void remove(const Path& file);

 private:
  Path folder_;
  std::vector<SavedMapPiece> items_;
};

}  // namespace hexmap
