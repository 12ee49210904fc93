#pragma once

#include "base/progress.h"
#include "map/cell_rect.h"
#include "map/grid_shape.h"
#include "map/map.h"

namespace hexmap {

constexpr CellRect movedBy(CellRect rect, Offset by) {
  return {{rect.begin.col + by.col, rect.begin.row + by.row}, {rect.end.col + by.col, rect.end.row + by.row}};
}

/// The position of one version of a map relative to another, which differs if either was cropped or grown.
struct MapVersionOffset {
  CellRect frame;       ///< The area that one version of the map covers, in the other version's coordinates.
  bool certain = true;  ///< False if the map was resized, but it is unknown at which edges.
};

/// Works out how the edited map `side` was resized relative to its ancestor `base`. Files do not record that, so it is
/// inferred from `GeometryStyle::origin`, or else by matching terrain and markers.
MapVersionOffset alignmentOf(const Map& side, const Map& base, const Progress& progress);

/// Crops or grows a map so that it lines up with another version. `own` is the area that it covers now and `frame` the
/// area wanted, in common coordinates. The result has the hex layout and wrapping of `shape`.
Map seenThrough(const Map& map, CellRect own, CellRect frame, const GridShape& shape, const Progress& progress);

}  // namespace hexmap
