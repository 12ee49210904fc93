#pragma once

#include "map/map.h"

// Simply leaving a secret town or region out of the players' map would leave a telltale hole. These functions fill such
// holes with what the players can see nearby, and use nothing hidden or secret to do so.

namespace hexmap {

/// Returns `map` without the buildings, walls, farmland and landmarks of its secret towns. Each town hex takes the
/// terrain and plants of the nearest revealed hex outside the town, or is covered by fog if no revealed hex adjoins the
/// town.
Map withSecretTownsDisguised(Map map, const CellSet& hexesOfTowns);

/// The substitute region numbers that players are shown for hexes that really belong to secret regions.
struct SecretRegionDisguise {
  CellSet hexes;
  FieldCells values;
};

/// Disguises secret regions. Each revealed hex of one gets the region number of the nearest revealed hex outside all
/// secret regions, or 0 if none can be reached over revealed hexes. `secret` has a flag for each region number. Only
/// connected patches of secret hexes that overlap `near` are processed.
SecretRegionDisguise disguiseOfSecretRegions(const Map& map, const FieldCells& regions, const std::vector<bool>& secret,
                                             const CellSet& near);

}  // namespace hexmap
