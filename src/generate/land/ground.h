#pragma once

#include "generate/draft.h"

namespace hexmap {

/// Runs those of the stages land, erosion and rivers that are among `stages`. Only new land removes what is on a cell.
/// No road or river is left to run up a cliff that these have made.
void shapeGround(Draft& draft, Stages stages, const Progress& progress);

}  // namespace hexmap
