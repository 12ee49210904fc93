#pragma once

#include "generate/draft.h"

namespace hexmap {

/// Gives each cell the terrain that suits its temperature, rainfall and height. Towns, farms and deltas keep theirs.
void applyClimate(WorldDraft& draft, const Progress& progress);
/// Replaces the map's woods with new ones, whose density suits each terrain.
void growForests(WorldDraft& draft, const Progress& progress);

}  // namespace hexmap
