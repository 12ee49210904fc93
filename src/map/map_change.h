#pragma once

#include "map/map.h"

namespace hexmap {

/// The areas in which two versions of a map differ, so that meshes and other caches can be updated only there.
struct MapChange {
  /// The whole map counts as changed. This is also set when listing the changed areas would be slower than a rebuild.
  bool everything = false;
  std::vector<CellRect> rects;  ///< The changed areas, unless `everything` is set. Each lies within one chunk.
};

/// A 3D model placed by a marker affects the scenery of cells up to this many columns and rows away.
inline constexpr int kReachOfPlacedModels = 5;

/// Returns the areas whose ground or scenery differs between two versions of a map. A new hex radius or level height
/// does not count, since it only scales the meshes. Markers' 3D models do count, since they clear the ground around
/// them.
MapChange changeBetween(const Map& before, const Map& after);

/// Returns the areas in which the fog of war or the data fields' overlay colours differ between two versions of a map.
MapChange tintChangeBetween(const Map& before, const Map& after);

/// Returns `fields` with each field's cell values taken from the field at the same index in `cellsFrom`. Fields beyond
/// the end of `cellsFrom` get blank cells of the given `shape`.
Shared<Fields> withFieldCells(Fields fields, const Fields& cellsFrom, const GridShape& shape);

}  // namespace hexmap
