#pragma once

#include "team/list_merge.h"

namespace hexmap {

struct MergedFog {
  Fog fog;
  /// Hexes that one side of a merge revealed while the other edited them under the fog. They stay hidden.
  CellSet disputed;
};

/// A three-way merge of the fog of war. A hidden hex is revealed only if a side revealed it and the other did not edit
/// it under the fog. `maps` all have the merged map's shape, and `frames` give the area that each version really
/// covers.
MergedFog mergeFog(const BaseOursTheirs<Map>& maps, const BaseOursTheirs<CellRect>& frames, const Progress& progress);

}  // namespace hexmap
