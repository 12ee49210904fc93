#pragma once

#include "map/map.h"

namespace hexmap {

/// Gives a uid to each item that has none, or that repeats the uid of an earlier item in its list. The uid is a hash of
/// what the item holds, so everyone who loads the same file gets the same uids.
Map withUids(Map map);

/// The same as `withUids`, but for an edit of `before`: the new items get random uids, so that two people never give
/// one uid to two items. `randomState` must start as a random number, and is advanced. Unchanged lists cost nothing.
Map withRandomUids(Map map, const Map& before, std::uint64_t& randomState);

/// Whether the uid is empty or was made by `withUids`. An item with such a uid may have come from a file without uids,
/// and may then be a changed version of an item with another uid.
bool isDerived(const Uid& uid);

}  // namespace hexmap
