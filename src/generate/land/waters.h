#pragma once

#include "generate/draft.h"
#include "generate/land/drainage.h"

namespace hexmap {

/// Digs lakes into newly generated land, as much as the generator's settings ask for. It prefers depressions, and cells
/// where much water passes.
void digLakes(WorldDraft& draft, const Drainage& drainage, const PerCellArray<float>& heights,
              const PerCellArray<float>& filled, const Progress& progress);
/// Fills the deepest depressions of an existing map with lakes, up to the share of the land that the generator's
/// settings allow. Rivers cut their way out of the other depressions.
void floodHollows(WorldDraft& draft, const Drainage& drainage, PerCellArray<float> heights);
/// Adds a river wherever enough water flows. The largest rivers get a marshy delta at their mouths.
void addRivers(WorldDraft& draft, const Drainage& drainage);
/// Finds each generated river that would end on dry land, and leads it off the map or ends it in a pond.
void endRivers(WorldDraft& draft, const Drainage& drainage);

}  // namespace hexmap
