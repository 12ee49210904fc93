#pragma once

#include "generate/draft.h"

namespace hexmap {

/// Runs those of the generator's land, erosion and river stages that are in `stages`. Only the land stage removes what
/// stands on a cell. Roads and rivers that would run up a new cliff are removed.
void shapeGround(WorldDraft& draft, GeneratorStages stages, const Progress& progress);

}  // namespace hexmap
