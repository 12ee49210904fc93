#pragma once

#include "map/map.h"

// A file keeps the conflicts of a merge in the map's property "mergeConflicts", so that anyone can settle them later.

namespace hexmap {

/// Moves `Map::conflicts` into the property "mergeConflicts", for saving.
Map withConflictsAsProperty(Map map);

/// Moves the property "mergeConflicts" into `Map::conflicts`, dropping cells that are off the map. If the property does
/// not hold conflicts, it stays as the user's own.
Map withConflictsFromProperty(Map map);

}  // namespace hexmap
