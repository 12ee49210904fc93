#pragma once

#include <glm/gtc/type_precision.hpp>

#include "map/game/field.h"
#include "map/grid.h"

namespace hexmap {

/// Where a region's name belongs.
struct RegionMiddle {
  int number = 0;
  Offset cell;       ///< One of its own, near its centre of area.
  double width = 0;  ///< In cells, of a square of its area.
};

/// Keeps sums over the cells of each region of one field. It finds edits by comparing snapshots, so a dab costs little.
class RegionMiddles {
 public:
  /// For the regions that have cells, widest first.
  const std::vector<RegionMiddle>& of(const HexGrid& grid, const Field& field);

 private:
  /// Whole numbers, so that they do not depend on the order of the edits.
  struct Sums {
    std::int64_t cells = 0;
    std::int64_t rows = 0;
    glm::i64vec2 columns{0};  ///< Of `directions_`.
    Offset sample;            ///< The last cell that was added.
  };

  void count(const FieldCells& cells, Offset chunk, int sign);
  [[nodiscard]] std::optional<RegionMiddle> middleOf(int number) const;

  HexGrid grid_;  ///< For its absent cells, on which no name may stand.
  FieldCells cells_;
  /// For each column, its number and 0; or on a map that wraps, its place on a circle.
  std::vector<glm::i64vec2> directions_;
  std::vector<Sums> sums_;
  std::vector<RegionMiddle> middles_;
};

}  // namespace hexmap
