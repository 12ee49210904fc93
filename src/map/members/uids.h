#pragma once

#include "map/map.h"

namespace hexmap {

/// Gives a unique ID (uid) to each list item in the map that has none, or that repeats an earlier item's uid. The uid
/// is a hash of the item's content, so everyone who loads the same file gets the same uids.
Map withUids(Map map);

/// Gives a random uid to each list item that an edit added to the map `before`, so that two people never give the same
/// uid to different items. `randomState` must be seeded randomly, and is advanced. Unchanged lists are skipped.
Map withRandomUids(Map map, const Map& before, std::uint64_t& randomState);

/// Whether a uid is empty or was hashed from its item's content by `withUids`. Such an item may come from a file
/// without uids, so it may be an edited version of an item with a different uid.
bool isDerived(const Uid& uid);

}  // namespace hexmap
