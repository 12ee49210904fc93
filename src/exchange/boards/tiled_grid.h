#pragma once

#include <optional>

#include <glm/glm.hpp>
#include <pugixml.hpp>

#include "hex/transform.h"
#include "map/cell_rect.h"

namespace hexmap {

/// Converts between cells and the pixel positions at which Tiled draws a hexagonal map.
class TiledGrid {
 public:
  explicit TiledGrid(pugi::xml_node map);

  [[nodiscard]] Layout layout() const { return layout_; }
  /// Returns the cell under a pixel, on the map or off it. Returns nothing if the pixel is very far away, or not a
  /// number.
  [[nodiscard]] std::optional<Offset> cellUnder(glm::dvec2 pixel) const;
  /// Rounds a Tiled layer's offset in pixels to the nearest whole number of hexes, in axial coordinates.
  [[nodiscard]] Axial stepOf(glm::dvec2 offset) const;
  [[nodiscard]] Offset moved(Offset cell, Axial step) const { return toOffset(layout_, toAxial(layout_, cell) + step); }
  /// Returns the bounding rectangle of `cells` after they are moved by `step`.
  [[nodiscard]] CellRect moved(CellRect cells, Axial step) const;
  /// Returns the flips and rotations that the top four bits of a Tiled tile number stand for.
  [[nodiscard]] HexTransform transformOf(std::uint32_t number) const;

 private:
  Layout layout_;
  glm::dvec2 tile_{};   ///< The size of a hex in pixels.
  glm::dvec2 pitch_{};  ///< The distance in pixels between columns (x) and between rows (y).
};

}  // namespace hexmap
