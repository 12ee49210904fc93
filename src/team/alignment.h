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
struct VersionAlignment {
  CellRect frame;       ///< The version's rectangle, in the other version's coordinates.
  bool certain = true;  ///< False if the version was resized and nothing shows at which edges.
};

/// Works out how `side` was resized relative to `base`. Files do not record that, so it is inferred from
/// `GeometryStyle::origin`, or else by matching land and places.
VersionAlignment alignmentOf(const Map& side, const Map& base, const Progress& progress);

/// Crops or grows a map whose cells lie at `own` to `frame`, and gives it the layout and the wrap of `shape`.
Map seenThrough(const Map& map, CellRect own, CellRect frame, const GridShape& shape, const Progress& progress);

}  // namespace hexmap
