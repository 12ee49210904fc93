#pragma once

#include "map/map.h"

// A file keeps the conflicts of a merge in the map's property "mergeConflicts", so that anyone can settle them later.

namespace hexmap {

/// Moves `Map::conflicts` into that property.
Map withConflictsAsProperty(Map map);

/// Moves that property into `Map::conflicts`, without the cells that are off the map. A property of that name which
/// does not hold conflicts stays the user's.
Map withConflictsFromProperty(Map map);

}  // namespace hexmap
