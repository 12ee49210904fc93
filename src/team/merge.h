#pragma once

#include "map/map.h"
#include "team/items.h"

namespace hexmap {

struct Merged {
  Map map;  ///< It is valid, whatever the conflicts.
  std::vector<Remark> conflicts;
};

/// Brings together what two people did to one map: cell by cell and layer by layer, terrain by terrain, and place by
/// place, also where one has reordered the palette or resized the map. Where both changed the same thing, ours stays.
Merged mergeMaps(const Map& base, const Map& ours, const Map& theirs, const Progress& progress = {});

}  // namespace hexmap
