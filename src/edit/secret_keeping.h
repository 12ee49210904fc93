#pragma once

#include "map/map.h"

// The players may learn more only when the game master reveals hexes or unticks Secret. These functions enforce that
// for other changes, which could expose something by accident.

namespace hexmap {

/// Returns `after` with fog over what the edit from `before` would otherwise expose: hexes that it added to a map with
/// fog, and the houses of a secret town whose marker it moved or deleted. Both maps' markers must have uids.
Map withExposedHexesHidden(const Map& before, Map after);

/// Returns `other`, which is another version of `map`, with everything that `map` withholds from the players still
/// withheld. `frame` says where the hexes of `other` lie in the coordinates of `map`. Places, fields and regions are
/// matched by their uids or names.
Map withSecretsKept(const Map& map, Map other, CellRect frame);

}  // namespace hexmap
