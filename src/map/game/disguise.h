#pragma once

#include "map/map.h"

// A secret that is simply left out leaves a hole of its own shape. These functions fill such holes with what the
// players can see around them, and use nothing that is hidden or secret to do so.

namespace hexmap {

/// `map` without the houses, walls, fields and landmarks of its secret towns. Their hexes take the terrain and the
/// plants of the nearest known hex, or are hidden if no known hex adjoins the town.
Map withSecretTownsDisguised(Map map);

/// The cells of a field of regions, in which each known hex of a secret region has the value of the nearest known hex
/// outside any secret region. It has 0 if no such hex can be reached over known hexes.
FieldCells withSecretRegionsDisguised(const Map& map, const Field& field);

}  // namespace hexmap
