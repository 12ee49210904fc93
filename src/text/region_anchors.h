#pragma once

#include <glm/gtc/type_precision.hpp>

#include "map/game/field.h"
#include "map/grid.h"

namespace hexmap {

/// The cell on which a region's name is centred.
struct RegionLabelAnchor {
  int number = 0;
  Offset cell;       ///< The cell for the region's label. It belongs to the region, and lies near its centroid.
  double width = 0;  ///< A square with the region's area is this many cells wide.
};

/// Finds where to put the name of each region in one data layer of a map. It keeps running sums for the centroids and
/// recounts only the chunks that changed, so a small edit costs little.
class RegionAnchorCache {
 public:
  /// Returns a label position for each region that has cells, largest region first.
  const std::vector<RegionLabelAnchor>& of(const HexGrid& grid, const Field& field);

 private:
  /// The running sums from which a region's centroid is computed. They are integers, so that the result does not depend
  /// on the order of edits.
  struct RegionCentroidSums {
    std::int64_t cells = 0;
    std::int64_t rows = 0;
    glm::i64vec2 columns{0};  ///< The sum of the horizontal positions of the region's cells, from `directions_`.
    Offset sample;            ///< The cell most recently counted for the region, as a fallback position for its label.
  };

  void count(const FieldCells& cells, Offset chunk, int sign);
  [[nodiscard]] std::optional<RegionLabelAnchor> middleOf(int number) const;

  HexGrid grid_;  ///< The map's hex grid, kept so that no region's label is put on a cell that is cut out of the map.
  FieldCells cells_;
  /// The horizontal position of each map column, for computing centroids: (column, 0), or a point on a circle if the
  /// map wraps around, which gives a circular mean.
  std::vector<glm::i64vec2> directions_;
  std::vector<RegionCentroidSums> sums_;
  std::vector<RegionLabelAnchor> middles_;
};

}  // namespace hexmap
