#pragma once

#include "map/map.h"

namespace hexmap {

/// One line in the list of what differs between two versions of a map.
struct ListedChange {
  std::string text;
  CellSet cells;  ///< The hexes of the later map that the change is at, if it is at any.
};

struct MapDifference {
  std::vector<ListedChange> changes;  ///< Empty if the maps are the same.
  /// For each layer and field in which cells of both maps differ, how many do.
  std::vector<std::pair<std::string, int>> counts;
};

/// Lists what differs. Terrains and hexes are matched first, so reordering the palette or growing the map changes no
/// hex.
MapDifference differenceBetween(const Map& earlier, const Map& later, const Progress& progress = {});

}  // namespace hexmap
