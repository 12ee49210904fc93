#pragma once

#include <vector>

#include "map/sprite.h"
#include "mesh/mesh.h"

namespace hexmap {

/// A small shaded picture of the whole map, north up and true to its proportions.
class Minimap {
 public:
  static constexpr int kLongerSide = 256;

  /// Repaints the pixels that have changed, and tells whether there were any.
  bool update(const Map& map);

  [[nodiscard]] glm::ivec2 size() const { return size_; }
  /// RGBA, from the top row. It is clear where cells are absent.
  [[nodiscard]] const std::vector<VertexColour>& pixels() const { return pixels_; }

 private:
  void repaint(CellRect area);

  Map map_;
  Fields fields_;  ///< Those that are drawn.
  glm::ivec2 size_{0};
  std::vector<VertexColour> pixels_;
};

/// The minimap of `map`, with its hexes outlined if there is room.
Sprite thumbnailOf(const Map& map);

/// From a place on the ground, in radii, to one in the minimap, from 0 to 1 each way; and back.
glm::dvec2 toMinimap(const GridShape& shape, glm::dvec2 place);
glm::dvec2 fromMinimap(const GridShape& shape, glm::dvec2 share);

}  // namespace hexmap
