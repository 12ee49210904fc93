#pragma once

#include "map/map.h"

namespace hexmap {

struct MergeResult {
  Map map;              ///< The merged map, which is valid whatever the conflicts.
  Conflicts conflicts;  ///< The conflicts of this merge, which the map does not list yet.
};

/// Brings together what two people did to one map: cell by cell and layer by layer, terrain by terrain, and place by
/// place, also where one has reordered the palette or resized the map. Where both changed the same thing, ours stays.
MergeResult mergeMaps(const Map& base, const Map& ours, const Map& theirs, const Progress& progress = {});

/// The merged map, with the new conflicts listed before its older ones. Very many, and very large ones, are cut short.
Map withConflictsListed(const MergeResult& merged);

}  // namespace hexmap
