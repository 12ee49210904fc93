#pragma once

#include "map/map.h"

// The players may learn more about a map only when the game master reveals hexes or clears a Secret checkbox. These
// functions keep all other changes from exposing something by accident.

namespace hexmap {

/// Returns the map `after` with fog of war over what the edit from `before` would otherwise expose to the players:
/// hexes added to a map that has fog, and the houses of a secret town whose marker was moved or deleted. The markers of
/// both maps must have unique ids.
Map withExposedHexesHidden(const Map& before, Map after);

/// Returns `other`, which is another version of `map`, changed to hide from the players everything that `map` hides.
/// `frame` says where the hexes of `other` lie in the coordinates of `map`. Markers, data layers (fields) and regions
/// are matched by their unique ids or names.
Map withSecretsKept(const Map& map, Map other, CellRect frame);

}  // namespace hexmap
