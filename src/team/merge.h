#pragma once

#include "map/map.h"

namespace hexmap {

struct MergeResult {
  Map map;                   ///< The merged map, which is valid whatever the conflicts.
  MergeConflicts conflicts;  ///< The conflicts that this merge found. They are not yet stored in `Map::conflicts`.
};

/// A three-way merge of two edited copies of the map `base`, cell by cell and item by item. It copes with a reordered
/// palette and a resized map. Where both copies changed the same thing, the version in `ours` is kept.
MergeResult mergeMaps(const Map& base, const Map& ours, const Map& theirs, const Progress& progress = {});

/// Returns the merged map with the new conflicts stored in it, before any older ones. The number of conflicts, and of
/// hexes highlighted for each, is capped.
Map withConflictsListed(const MergeResult& merged);

}  // namespace hexmap
