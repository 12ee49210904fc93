#pragma once

#include "generate/draft.h"

namespace hexmap {

/// Runs the land, erosion and river stages, as far as `stages` has them. Only the land stage removes what is on a cell.
/// Roads and rivers that would run up a new cliff are removed.
void shapeGround(WorldDraft& draft, GeneratorStages stages, const Progress& progress);

}  // namespace hexmap
