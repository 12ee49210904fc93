#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands belong to Check the map, which looks for faults and compares the territories of the players' starts.

void runCheck(Tab& tab);
inline void closeCheck(OpenMap& open) { open.checked.reset(); }
/// Adds the territories that the check found to the map, as a field. The check must be current.
void keepTerritories(Tab& tab);
/// Whether a check is open, and was made on the map as it is now.
bool checkIsCurrent(const OpenMap& open);
/// Checks a small map again after each edit, while the check is open. Returns whether it did.
bool keepCheckCurrent(OpenMap& open);

}  // namespace hexmap
