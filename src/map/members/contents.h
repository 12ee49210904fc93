#pragma once

#include <set>

#include "map/map.h"
#include "map/members/member.h"

namespace hexmap {

/// Lists which features a map uses, so that exports can warn about what they leave out or give away.
struct MapFeatureUsage {
  /// Whether the map has game secrets: fog of war, notes, a data field that is switched off, or a secret marker, field
  /// or region.
  bool hasSecrets = false;
  /// Whether the map has working data that players never get: user properties, unknown JSON keys, saved views or a
  /// traced picture.
  bool hasPrivateData = false;
  std::set<ExportableContent> parts;
  /// The JSON keys of the `Map` members that are in use but belong to no `ExportableContent`.
  std::vector<std::string_view> otherKeys;
};

MapFeatureUsage contentsOf(const Map& map);

inline bool hasSecrets(const Map& map) { return contentsOf(map).hasSecrets; }

/// Whether the players' map lacks anything that the game master's has.
inline bool withholdsAnything(const Map& map) {
  const MapFeatureUsage contents = contentsOf(map);
  return contents.hasSecrets || contents.hasPrivateData;
}

/// Estimates the extra bytes needed to keep both versions of a map in memory rather than one, not counting per-hex
/// values.
std::size_t bytesBesideCells(const Map& a, const Map& b);

/// Quickly tests whether two versions of a map are certain to render identically. It mostly compares pointers, so it
/// may return false for maps that look the same.
bool drawnAlike(const Map& a, const Map& b);

}  // namespace hexmap
