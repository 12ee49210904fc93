#pragma once

#include "map/map.h"

namespace hexmap {

/// Removes a conflict from the map's list, and leaves our version in place.
Map keepOurs(Map map, int conflict);

/// Removes a conflict from the map's list, and puts the other side's version in place of ours. What is withheld from
/// the players stays withheld. Fails if their version is not stored, or if later edits have left no place for it.
Result<Map> takeTheirs(Map map, int conflict);

}  // namespace hexmap
