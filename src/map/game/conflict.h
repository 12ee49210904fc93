#pragma once

#include <string>
#include <vector>

#include "map/cell_set.h"

namespace hexmap {

/// The other side's ("their") value in a merge conflict, kept so that the user can choose it later.
struct TheirConflictValue {
  /// The JSON keys and item uids that locate a conflicting value in the map, such as "markers", a marker's uid, "note".
  std::vector<std::string> path;
  std::string json;  ///< The other side's value as JSON, or empty if that side of the merge removed the value.
  /// The hexes to which the other side's value applies, or the hex on which that side's item stands.
  CellSet cells;

  bool operator==(const TheirConflictValue&) const = default;
};

/// A merge conflict: something that both sides changed in different ways. The merged map holds our side's version.
struct MergeConflict {
  std::string text;
  /// The hexes to highlight for this merge conflict. Empty if the conflict has no location.
  CellSet cells;
  /// The values from the other side of the merge. Empty if that side's version cannot be restored in one step.
  std::vector<TheirConflictValue> theirs;

  bool operator==(const MergeConflict&) const = default;
};
using MergeConflicts = std::vector<MergeConflict>;

}  // namespace hexmap
