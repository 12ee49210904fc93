#pragma once

#include "map/map.h"

namespace hexmap {

struct MergeResult {
  Map map;              ///< The merged map, which is valid whatever the conflicts.
  Conflicts conflicts;  ///< The conflicts of this merge, which the map does not list yet.
};

/// A three-way merge of two edited copies of `base`, cell by cell and item by item. It copes with a reordered palette
/// and a resized map. Where both changed the same thing, ours is kept.
MergeResult mergeMaps(const Map& base, const Map& ours, const Map& theirs, const Progress& progress = {});

/// Returns the merged map with the new conflicts stored in it, before any older ones. Their number and size are capped.
Map withConflictsListed(const MergeResult& merged);

}  // namespace hexmap
