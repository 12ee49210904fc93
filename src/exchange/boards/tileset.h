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

/// A tile for each palette entry, a grey one for each level, a symbol for each value of the map's other layers, and a
/// tile for each region and each number of its fields.
class Tileset {
 public:
  static constexpr int kAcrossFlats = 56;
  static constexpr int kAcrossCorners = 64;

  /// A layer or a field that the map uses.
  struct TileLayer {
    std::string name;
    std::function<int(Offset)> tileAt;  ///< The number that Tiled knows a cell's value by; 0 for no tile.
    double opacity = 1;
    bool visible = true;
    Properties properties;
  };

  /// `map` must outlive it. It reports no share done, but can be cancelled.
  Tileset(const Map& map, const Progress& progress);

  [[nodiscard]] glm::ivec2 tileSize() const { return tileSize_; }
  [[nodiscard]] const std::vector<TileLayer>& layers() const { return layers_; }
  /// Writes the <tileset> element, which refers to the picture of `writeImage` by `imageName`.
  void writeElement(const std::string& imageName, const Sink& sink) const;
  void writeImage(const Sink& sink, const Progress& progress) const;

 private:
  struct Picture {
    Colour colour;
    Properties properties;
    std::function<bool(glm::dvec2)> covers;  ///< A point, in radii from the middle. All of the hex if empty.
  };

  void addSymbols(const StoredLayer& layer, int most);
  void addField(const Field& field);
  [[nodiscard]] ImageSize imageSize() const;

  Layout layout_;
  glm::ivec2 tileSize_;
  std::vector<Picture> tiles_;
  std::vector<TileLayer> layers_;
  std::uint32_t clear_ = 0xff00ff;  ///< A colour that no tile has, which stands for transparency.
};

}  // namespace hexmap
