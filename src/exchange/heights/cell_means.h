#pragma once

#include <glm/glm.hpp>

#include "exchange/heights/height_codes.h"
#include "exchange/pictures/png.h"
#include "map/cell_set.h"

namespace hexmap {

/// Averages a heightmap's pixels under each map cell, row by row, so that the whole image is never in memory. A cell
/// covers a rectangle of the image, and partly covered pixels are weighted by area. The rectangle is at least one pixel
/// large, which interpolates where the map is finer than the image.
class CellHeightAverager {
 public:
  /// Stretches the heightmap over the map. `hexPixels` is the hex width in a heightmap that hexmap exported from this
  /// map, and makes each cell take the pixel at its centre. Pixel heights outside `ground` are ignored, and those up to
  /// `sea` are water.
  CellHeightAverager(ImageSize picture, GridShape shape, std::optional<double> hexPixels, HeightCodeRange ground,
                     std::optional<double> sea);

  /// Adds a row of heightmap pixels to the cells' averages. `codes` holds the pixels' heights as integers.
  void add(const PixelRow& row, std::span<const int> codes);

  /// Returns the mean height code of the pixels under a cell, or nothing if all are transparent. A cell with only
  /// outlier pixels takes its neighbours' mean.
  [[nodiscard]] std::optional<double> at(Offset cell) const;
  /// Says whether most of the heightmap's pixels under a cell are at or below sea level.
  [[nodiscard]] bool wet(Offset cell) const;

 private:
  [[nodiscard]] std::size_t indexOf(Offset cell) const {
    return (static_cast<std::size_t>(cell.row) * shape_.width) + cell.col;
  }
  [[nodiscard]] std::pair<glm::dvec2, glm::dvec2> rectangleOf(Offset cell) const;
  /// Returns the area of the valid heightmap pixels under a cell, or 0 if the cell has no height data.
  [[nodiscard]] double weightOf(Offset cell) const;

  GridShape shape_;
  glm::dvec2 picture_;
  glm::dvec2 pixelsPerCell_{};
  glm::dvec2 firstCentre_{0.5};  ///< The centre of cell (0, 0), in cells from the heightmap's top left corner.
  glm::dvec2 half_{0.5};
  HeightCodeRange ground_;
  std::optional<double> sea_;
  std::vector<double> sums_;
  /// The area of the invalid heightmap pixels under each cell. The list stays empty until one is found.
  std::vector<float> missing_;
  std::vector<float> water_;
  CellSet withStrays_;
};

}  // namespace hexmap
