#pragma once

#include <string>
#include <vector>

#include "map/cell_set.h"

namespace hexmap {

/// A value that the other side of a merge had, kept so that the user can choose it later.
struct TheirValue {
  /// The keys and uids that lead from the map to the value, such as "markers", the uid of a place, and "note".
  std::vector<std::string> path;
  std::string json;  ///< The value as the file would hold it. It is empty if they removed the value.
  CellSet cells;     ///< The hexes that get the value of a layer or a field, or the hex that an item stands on.

  bool operator==(const TheirValue&) const = default;
};

/// Something that both sides of a merge changed in different ways. The map has our version of it.
struct Conflict {
  std::string text;
  CellSet cells;                   ///< The hexes to show. There are none if the conflict is not about a location.
  std::vector<TheirValue> theirs;  ///< The other side's values. Empty if their version cannot be restored in one step.

  bool operator==(const Conflict&) const = default;
};
using Conflicts = std::vector<Conflict>;

}  // namespace hexmap
