#pragma once

#include <glm/glm.hpp>

#include "exchange/heights/height_codes.h"
#include "exchange/pictures/png.h"
#include "map/cell_set.h"

namespace hexmap {

/// Averages a heightmap's pixels under each cell as the rows go by, so that the picture is never in memory. A cell
/// covers a rectangle of the picture, in which partial pixels count by their share. The rectangle is at least a pixel
/// large, which interpolates where the map is finer than the picture.
class CellHeightAverager {
 public:
  /// Stretches the picture over the map. `hexPixels` is set for a picture that hexmap exported from this map, and each
  /// cell then takes the pixel at its centre. Height codes outside `ground` are left out, and those up to `sea` are
  /// water.
  CellHeightAverager(ImageSize picture, GridShape shape, std::optional<double> hexPixels, HeightCodeRange ground,
                     std::optional<double> sea);

  /// Adds a row of pixels, whose heights are `codes`.
  void add(const PixelRow& row, std::span<const int> codes);

  /// Returns a cell's mean height code, or nothing if all of it is transparent. A cell with only stray pixels takes its
  /// neighbours' mean.
  [[nodiscard]] std::optional<double> at(Offset cell) const;
  /// Says whether most of the cell's pixels are water.
  [[nodiscard]] bool wet(Offset cell) const;

 private:
  [[nodiscard]] std::size_t indexOf(Offset cell) const {
    return (static_cast<std::size_t>(cell.row) * shape_.width) + cell.col;
  }
  [[nodiscard]] std::pair<glm::dvec2, glm::dvec2> rectangleOf(Offset cell) const;
  /// Returns the area of the cell's valid pixels, or 0 if it has no data.
  [[nodiscard]] double weightOf(Offset cell) const;

  GridShape shape_;
  glm::dvec2 picture_;
  glm::dvec2 pixelsPerCell_{};
  glm::dvec2 firstCentre_{0.5};  ///< The centre of the first cell, measured in cells from the picture's corner.
  glm::dvec2 half_{0.5};
  HeightCodeRange ground_;
  std::optional<double> sea_;
  std::vector<double> sums_;
  std::vector<float> missing_;  ///< The area of the pixels left out of each cell. The list is empty until there is one.
  std::vector<float> water_;
  CellSet withStrays_;
};

}  // namespace hexmap
