#pragma once

#include "generate/draft.h"

namespace hexmap {

/// Gives each cell the terrain of its warmth, its rain and its height. Towns, farms and deltas keep theirs.
void applyClimate(Draft& draft, const Progress& progress);
/// Plants woods as suits each terrain, in place of those that were there.
void growForests(Draft& draft, const Progress& progress);

}  // namespace hexmap
