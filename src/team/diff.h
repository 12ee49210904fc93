#pragma once

#include "map/map.h"
#include "team/items.h"

namespace hexmap {

struct MapDifference {
  std::vector<Remark> remarks;  ///< Empty if the maps are the same. Their cells are those of the later map.
  /// For each layer and field in which cells of both maps differ, how many do.
  std::vector<std::pair<std::string, int>> counts;
};

/// Goes by what things are, so that reordering the palette or growing the map changes no cell.
MapDifference differenceBetween(const Map& earlier, const Map& later, const Progress& progress = {});

}  // namespace hexmap
