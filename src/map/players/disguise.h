#pragma once

#include "map/map.h"

// A secret that is simply left out leaves a hole of its own shape. These functions fill such holes with what the
// players can see around them, and use nothing that is hidden or secret to do so.

namespace hexmap {

/// `map` without the houses, walls, fields and landmarks of its secret towns. Their hexes take the terrain and the
/// plants of the nearest known hex, or are hidden if no known hex adjoins the town.
Map withSecretTownsDisguised(Map map, const CellSet& hexesOfTowns);

/// The regions that some hexes of secret regions appear to be in.
struct RegionDisguise {
  CellSet hexes;
  FieldCells values;
};

/// Gives each known hex of a secret region the value of the nearest known hex outside any secret region, or 0 if no
/// such hex can be reached over known hexes. `secret` has a flag for each value of `regions`. The result covers every
/// connected patch of such hexes that has a hex in `near`.
RegionDisguise disguiseOfSecretRegions(const Map& map, const FieldCells& regions, const std::vector<bool>& secret,
                                       const CellSet& near);

}  // namespace hexmap
