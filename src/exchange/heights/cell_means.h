#pragma once

#include <glm/glm.hpp>

#include "exchange/heights/height_codes.h"
#include "exchange/pictures/png.h"
#include "map/cell_set.h"

namespace hexmap {

/// Sums the pixels under each cell as the rows go by, so the picture is never in memory.
///
/// A cell covers a rectangle of the picture, in which part pixels count by their share. That is at least a pixel
/// large, so it interpolates where the map has more cells than the picture has pixels.
class CellMeans {
 public:
  /// Stretches the picture over the map. With `hexPixels`, it is one that we drew of just this map, and each cell takes
  /// the pixel at its middle. Codes outside `ground` are left out, and those up to `sea` are water.
  CellMeans(ImageSize picture, GridShape shape, std::optional<double> hexPixels, CodeRange ground,
            std::optional<double> sea);

  /// `codes` are those of the row's pixels.
  void add(const PixelRow& row, std::span<const int> codes);

  /// Nothing if all of the cell is transparent. One that had only stray pixels takes its neighbours' mean.
  [[nodiscard]] std::optional<double> at(Offset cell) const;
  /// Whether most of the cell is water.
  [[nodiscard]] bool wet(Offset cell) const;

 private:
  [[nodiscard]] std::size_t indexOf(Offset cell) const {
    return (static_cast<std::size_t>(cell.row) * shape_.width) + cell.col;
  }
  [[nodiscard]] std::pair<glm::dvec2, glm::dvec2> rectangleOf(Offset cell) const;
  /// In pixels; 0 if there is no data.
  [[nodiscard]] double weightOf(Offset cell) const;

  GridShape shape_;
  glm::dvec2 picture_;
  glm::dvec2 pixelsPerCell_{};
  glm::dvec2 firstCentre_{0.5};  ///< In cells.
  glm::dvec2 half_{0.5};
  CodeRange ground_;
  std::optional<double> sea_;
  std::vector<double> sums_;
  std::vector<float> missing_;  ///< Empty until a pixel is left out.
  std::vector<float> water_;
  CellSet withStrays_;
};

}  // namespace hexmap
