#pragma once

#include "generate/draft.h"
#include "generate/land/drainage.h"

namespace hexmap {

/// In new land: as many lakes as were asked for, where it was hollow or much water passes.
void digLakes(Draft& draft, const Drainage& drainage, const PerCell<float>& heights, const PerCell<float>& filled,
              const Progress& progress);
/// In the user's ground: fills the deepest hollows, up to the lakes' share. Rivers cut their way out of the others.
void floodHollows(Draft& draft, const Drainage& drainage, PerCell<float> heights);
/// Also forks the largest at their mouths, in a marsh.
void addRivers(Draft& draft, const Drainage& drainage);
/// Leads each new river that stops on dry land off the map, or into a pond.
void endRivers(Draft& draft, const Drainage& drainage);

}  // namespace hexmap
