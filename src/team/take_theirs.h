#pragma once

#include "map/map.h"

namespace hexmap {

/// Resolves a merge conflict by keeping our side's version, and removes the conflict from the map's list.
Map keepOurs(Map map, int conflict);

/// Resolves a merge conflict by applying the other side's version, and removes the conflict from the map's list.
/// Anything withheld from the players stays withheld. Fails if that version is not stored, or no longer fits after
/// later edits.
Result<Map> takeTheirs(Map map, int conflict);

}  // namespace hexmap
