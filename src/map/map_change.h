#pragma once

#include "map/map.h"

namespace hexmap {

/// Where the ground of one snapshot differs from that of another, for whoever keeps something derived from it.
struct MapChange {
  bool everything = false;      ///< Also when finding the places would take longer than starting again.
  std::vector<CellRect> rects;  ///< Otherwise. Each lies in one chunk.
};

/// A marker's model affects the scenery of the cells up to this many columns and rows away, and no further.
inline constexpr int kReachOfPlacedModels = 5;

/// Radius and step height do not count, since they only scale the ground. The models of markers do, since they clear
/// the ground that they stand on.
MapChange changeBetween(const Map& before, const Map& after);

/// Where the fog differs, or the tints of the fields that are drawn.
MapChange tintChangeBetween(const Map& before, const Map& after);

/// With these cells for those of its fields that have them, by index; the others get blank ones of `shape`.
Shared<Fields> withFieldCells(Fields fields, const Fields& cellsFrom, const GridShape& shape);

}  // namespace hexmap
