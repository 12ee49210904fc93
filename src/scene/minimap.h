#pragma once

#include <vector>

#include "map/sprite.h"
#include "mesh/mesh.h"

namespace hexmap {

/// Keeps a small shaded picture of the whole map, with north up and true proportions.
class Minimap {
 public:
  static constexpr int kLongerSide = 256;

  /// Repaints the pixels that have changed, and tells whether there were any.
  bool update(const Map& map);

  [[nodiscard]] glm::ivec2 size() const { return size_; }
  /// Returns the RGBA pixels, from the top row. They are transparent where cells are cut out.
  [[nodiscard]] const std::vector<VertexColour>& pixels() const { return pixels_; }

 private:
  void repaint(CellRect area);

  Map map_;
  Fields fields_;  ///< These are the map's fields that are drawn.
  glm::ivec2 size_{0};
  std::vector<VertexColour> pixels_;
};

/// Returns the minimap of `map`, with its hexes outlined if there is room.
Sprite thumbnailOf(const Map& map);

/// These two convert between a place on the ground, in radii, and a place in the minimap, from 0 to 1 along each axis.
glm::dvec2 toMinimap(const GridShape& shape, glm::dvec2 place);
glm::dvec2 fromMinimap(const GridShape& shape, glm::dvec2 share);

}  // namespace hexmap
