#pragma once

#include "team/list_merge.h"

namespace hexmap {

struct MergedFog {
  Fog fog;
  CellSet disputed;  ///< Hexes that one side revealed while the other changed them under the fog. They stay hidden.
};

/// Merges the fog. A hex is revealed only if one side revealed it and the other did not change it. `maps` all have the
/// merged map's shape, and `frames` say which of those hexes each version really has.
MergedFog mergeFog(const MergeVersions<Map>& maps, const MergeVersions<CellRect>& frames, const Progress& progress);

}  // namespace hexmap
