#pragma once

#include "map/map.h"

// Nothing but a reveal, or the unticking of Secret, may let the players know more. These functions hold that for
// changes that could show them something in passing.

namespace hexmap {

/// `after`, with fog over what an edit of `before` would otherwise lay open: hexes that it added to a fogged map, and
/// the houses of a secret town whose place it moved or deleted. Both maps' markers must have uids.
Map withExposedHexesHidden(const Map& before, Map after);

/// `other`, which is another version of `map`, with all still withheld that `map` withholds. `frame` says where the
/// hexes of `other` lie, by the numbers of `map`. Places, fields and regions are recognised by their uids or names.
Map withSecretsKept(const Map& map, Map other, CellRect frame);

}  // namespace hexmap
