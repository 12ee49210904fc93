#pragma once

#include <vector>

#include "map/sprite.h"
#include "mesh/mesh.h"

namespace hexmap {

/// Keeps a small shaded picture of the whole map, with north up and true proportions.
class Minimap {
 public:
  static constexpr int kLongerSide = 256;

  /// Repaints the parts of the minimap where the map has changed, and tells whether there were any.
  bool update(const Map& map);

  [[nodiscard]] glm::ivec2 size() const { return size_; }
  /// Returns the minimap's RGBA pixels, top row first. They are transparent where cells are cut out of the map.
  [[nodiscard]] const std::vector<VertexColour>& pixels() const { return pixels_; }

 private:
  void repaint(CellRect area);

  Map map_;
  Fields fields_;  ///< The map's data layers that are drawn on the minimap.
  glm::ivec2 size_{0};
  std::vector<VertexColour> pixels_;
};

/// Returns the minimap of `map`, with its hexes outlined if there is room.
RgbaImage thumbnailOf(const Map& map);

/// These two functions convert between a horizontal world position, in hex radii, and a position in the minimap, from 0
/// to 1 along each axis.
glm::dvec2 toMinimap(const GridShape& shape, glm::dvec2 place);
glm::dvec2 fromMinimap(const GridShape& shape, glm::dvec2 share);

}  // namespace hexmap
