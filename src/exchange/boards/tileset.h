#pragma once

#include <glm/glm.hpp>

#include "base/progress.h"
#include "exchange/pictures/png.h"
#include "hex/coords.h"
#include "map/cell.h"
#include "map/colour.h"
#include "map/game/stored_layers.h"
#include "map/map.h"

namespace hexmap {

/// The tileset of an exported Tiled map. It has a tile for each terrain, a grey tile for each elevation level, a symbol
/// for each value of other cell data such as roads, and a tile for each value of the user's data fields.
class ExportedTileset {
 public:
  static constexpr int kAcrossFlats = 56;
  static constexpr int kAcrossCorners = 64;

  /// A tile layer of an exported Tiled map. It shows one kind of built-in cell data, or one of the user's data fields.
  struct ExportedTiledLayer {
    std::string name;
    std::function<int(Offset)> tileAt;  ///< Returns Tiled's tile number for a cell, or 0 for no tile.
    double opacity = 1;
    bool visible = true;
    Properties properties;
  };

  /// `map` must outlive the tileset. `progress` serves only for cancelling.
  ExportedTileset(const Map& map, const Progress& progress);

  [[nodiscard]] glm::ivec2 tileSize() const { return tileSize_; }
  [[nodiscard]] const std::vector<ExportedTiledLayer>& layers() const { return layers_; }
  /// Writes Tiled's <tileset> element. `imageName` is the file name of the image that `writeImage` makes.
  void writeElement(const std::string& imageName, const ByteSink& sink) const;
  void writeImage(const ByteSink& sink, const Progress& progress) const;

 private:
  struct TileImage {
    Colour colour;
    Properties properties;
    /// Says whether the tile's symbol covers a point, given in hex radii from the tile's centre. If the function is
    /// empty, the whole hex is filled.
    std::function<bool(glm::dvec2)> covers;
  };

  void addSymbols(const SavedCellLayer& layer, int most);
  void addField(const Field& field);
  [[nodiscard]] ImageSize imageSize() const;

  Layout layout_;
  glm::ivec2 tileSize_;
  std::vector<TileImage> tiles_;
  std::vector<ExportedTiledLayer> layers_;
  std::uint32_t clear_ = 0xff00ff;  ///< The tileset image's colour key for transparency, which no tile uses.
};

}  // namespace hexmap
