#pragma once

#include <optional>

#include <glm/glm.hpp>
#include <pugixml.hpp>

#include "hex/transform.h"
#include "map/cell_rect.h"

namespace hexmap {

/// Where Tiled draws the cells of a hexagonal map.
class TiledGrid {
 public:
  explicit TiledGrid(pugi::xml_node map);

  [[nodiscard]] Layout layout() const { return layout_; }
  /// The cell under a pixel, on the map or off it. Nothing if the pixel is very far away, or not a number.
  [[nodiscard]] std::optional<Offset> cellUnder(glm::dvec2 pixel) const;
  /// The whole number of cells that is nearest to an offset in pixels.
  [[nodiscard]] Axial stepOf(glm::dvec2 offset) const;
  [[nodiscard]] Offset moved(Offset cell, Axial step) const { return toOffset(layout_, toAxial(layout_, cell) + step); }
  /// The bounding rectangle of the moved cells.
  [[nodiscard]] CellRect moved(CellRect cells, Axial step) const;
  /// What the top four bits of a tile's number do to its picture.
  [[nodiscard]] HexTransform transformOf(std::uint32_t number) const;

 private:
  Layout layout_;
  glm::dvec2 tile_{};   ///< The size of a hex in pixels.
  glm::dvec2 pitch_{};  ///< The pixels between columns and between rows.
};

}  // namespace hexmap
