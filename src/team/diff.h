#pragma once

#include "map/map.h"

namespace hexmap {

/// One line in the list of what differs between two versions of a map.
struct MapDiffEntry {
  std::string text;
  CellSet cells;  ///< The hexes that changed, in the later map's coordinates. Empty if the change has no location.
};

struct MapDifference {
  std::vector<MapDiffEntry> changes;  ///< The differences between two maps. Empty if the maps are the same.
  /// The name of each layer and field that differs, with its number of changed cells.
  std::vector<std::pair<std::string, int>> counts;
};

/// Lists the differences between two versions of a map. Terrains and hexes are matched up first, so reordering the
/// palette or growing the map does not count as changing any hex.
MapDifference differenceBetween(const Map& earlier, const Map& later, const Progress& progress = {});

}  // namespace hexmap
