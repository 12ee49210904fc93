#pragma once

#include "base/progress.h"
#include "map/cell_rect.h"
#include "map/grid_shape.h"
#include "map/map.h"

namespace hexmap {

constexpr CellRect movedBy(CellRect rect, Offset by) {
  return {{rect.begin.col + by.col, rect.begin.row + by.row}, {rect.end.col + by.col, rect.end.row + by.row}};
}

/// Where one version of a map lies on another.
struct Alignment {
  CellRect frame;       ///< Its cells, by the other's numbers.
  bool certain = true;  ///< Unless it was resized, and nothing tells at which edges.
};

/// A file does not say how it was resized, so that is told from its pattern's origin, or else from its land and places.
Alignment alignmentOf(const Map& side, const Map& base, const Progress& progress);

/// A map whose cells lie at `own`, seen through `frame` with the layout and the wrap of `shape`.
Map seenThrough(const Map& map, CellRect own, CellRect frame, const GridShape& shape, const Progress& progress);

}  // namespace hexmap
