#pragma once

#include <glm/gtc/type_precision.hpp>

#include "map/game/field.h"
#include "map/grid.h"

namespace hexmap {

/// The cell on which a region's name is centred.
struct RegionLabelAnchor {
  int number = 0;
  Offset cell;       ///< This cell belongs to the region, and lies near its centroid.
  double width = 0;  ///< A square with the region's area is this many cells wide.
};

/// Finds where the name of each region of one field belongs. It keeps running sums and compares snapshots, so a small
/// edit costs little.
class RegionAnchorCache {
 public:
  /// Returns an anchor for each region that has cells, largest first.
  const std::vector<RegionLabelAnchor>& of(const HexGrid& grid, const Field& field);

 private:
  /// The sums over a region's cells are integers, so that they do not depend on the order of the edits.
  struct RegionSums {
    std::int64_t cells = 0;
    std::int64_t rows = 0;
    glm::i64vec2 columns{0};  ///< This is the sum of the cells' entries in `directions_`.
    Offset sample;            ///< The last cell that was added.
  };

  void count(const FieldCells& cells, Offset chunk, int sign);
  [[nodiscard]] std::optional<RegionLabelAnchor> middleOf(int number) const;

  HexGrid grid_;  ///< The grid tells which cells are cut out, since no name may stand on those.
  FieldCells cells_;
  /// Each column has its own number and 0 here, or on a wrapped map its position on a circle.
  std::vector<glm::i64vec2> directions_;
  std::vector<RegionSums> sums_;
  std::vector<RegionLabelAnchor> middles_;
};

}  // namespace hexmap
