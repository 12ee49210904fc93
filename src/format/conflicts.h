#pragma once

#include "map/cell_set.h"
#include "map/map.h"

namespace hexmap {

/// Something that differs between two versions of a map, or that is in conflict.
struct Remark {
  std::string text;
  CellSet cells;  ///< Empty unless it is at some place.
};

// A merge leaves its conflicts in a property of the map, so that they can be gone through later, by anyone.

inline constexpr std::string_view kConflictsProperty = "mergeConflicts";

/// In place of any that it has. Very many, and very large ones, are cut short.
Map withConflicts(Map map, std::span<const Remark> conflicts);
/// Whatever is not as `withConflicts` wrote it is passed over, and so are cells that are off the map.
std::vector<Remark> conflictsIn(const Map& map);
/// With the new ones before those that it has.
Map withNewConflicts(const Map& map, std::vector<Remark> conflicts);
/// For a map that is about to be cropped or grown to `frame`, which renumbers its cells.
Map withConflictsMoved(const Map& map, CellRect frame);

}  // namespace hexmap
