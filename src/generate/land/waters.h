#pragma once

#include "generate/draft.h"
#include "generate/land/drainage.h"

namespace hexmap {

/// Digs as many lakes into new land as the recipe asks for, where the ground was hollow or much water passes.
void digLakes(WorldDraft& draft, const Drainage& drainage, const PerCell<float>& heights, const PerCell<float>& filled,
              const Progress& progress);
/// Fills the deepest hollows of existing ground with lakes, up to the recipe's share. Rivers cut their way out of the
/// other hollows.
void floodHollows(WorldDraft& draft, const Drainage& drainage, PerCell<float> heights);
/// Adds a river wherever enough water flows. The largest rivers get a marshy delta at their mouths.
void addRivers(WorldDraft& draft, const Drainage& drainage);
/// Leads each new river that would stop on dry land off the map, or into a pond.
void endRivers(WorldDraft& draft, const Drainage& drainage);

}  // namespace hexmap
