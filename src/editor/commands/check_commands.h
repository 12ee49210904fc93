#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands implement "Check the map", which finds faults in a map and compares the territories around the
// players' starting positions.

void runCheck(Tab& tab);
inline void closeCheck(OpenMap& open) { open.checked.reset(); }
/// Stores the player territories that "Check the map" computed as a new data layer of the map. `checkIsCurrent` must be
/// true.
void keepTerritories(Tab& tab);
/// Whether "Check the map" has results open, and the map has not changed since they were computed.
bool checkIsCurrent(const OpenMap& open);
/// Reruns "Check the map" if its results are open but outdated, unless the map is large. Returns whether it ran.
bool keepCheckCurrent(OpenMap& open);

}  // namespace hexmap
