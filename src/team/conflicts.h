#pragma once

#include "map/map.h"
#include "team/items.h"
#include "team/merge.h"

namespace hexmap {

// A merge leaves its conflicts in a property of the map, so that they can be gone through later, by anyone.

inline constexpr std::string_view kConflictsProperty = "mergeConflicts";

/// In place of any that it has. Very many, and very large ones, are cut short.
Map withConflicts(Map map, std::span<const Remark> conflicts);
/// Whatever is not as `withConflicts` wrote it is passed over, and so are cells that are off the map.
std::vector<Remark> conflictsIn(const Map& map);
/// The merged map, with the conflicts that it had and the new ones.
Map withNewConflicts(const Merged& merged);

}  // namespace hexmap
