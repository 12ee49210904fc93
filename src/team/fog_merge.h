#pragma once

#include "team/list_merge.h"

namespace hexmap {

struct MergedFog {
  Fog fog;
  CellSet disputed;  ///< Hexes that one side revealed while the other changed them under the fog. They stay hidden.
};

/// A merge reveals a hex only where one side has revealed it, just as it is now. `maps` all have the merged map's
/// shape, and `frames` say which of their hexes each version really has.
MergedFog mergeFog(const MergeVersions<Map>& maps, const MergeVersions<CellRect>& frames, const Progress& progress);

}  // namespace hexmap
