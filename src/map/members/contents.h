#pragma once

#include <set>

#include "map/map.h"
#include "map/members/member.h"

namespace hexmap {

/// A summary of what a map uses.
struct MapContents {
  /// Whether the map has hidden hexes, notes, a field that is not shown, or a secret place, field or region.
  bool hasSecrets = false;
  /// Whether the map has properties, unknown keys, saved views or a traced picture, which the players never get either.
  bool hasPrivateData = false;
  std::set<ExportFeature> parts;
  std::vector<std::string_view> otherKeys;  ///< The keys of the members in use that belong to no `ExportFeature`.
};

MapContents contentsOf(const Map& map);

inline bool hasSecrets(const Map& map) { return contentsOf(map).hasSecrets; }

/// Whether the players' map lacks anything that the game master's has.
inline bool withholdsAnything(const Map& map) {
  const MapContents contents = contentsOf(map);
  return contents.hasSecrets || contents.hasPrivateData;
}

/// About how many bytes it takes to keep either map as well as the other, leaving out the values of their hexes.
std::size_t bytesBesideCells(const Map& a, const Map& b);

/// Whether the renderer surely draws two snapshots of a map alike. It compares pointers, and so is quick.
bool drawnAlike(const Map& a, const Map& b);

}  // namespace hexmap
