#pragma once

#include "map/map.h"

namespace hexmap {

// Version 1 of the file lets users keep keys of their own beside ours. Version 2 takes some of those names.

inline constexpr int kNewestFormat = 2;

inline constexpr std::array<std::string_view, 9> kNewMapKeys{"look",  "fields", "wrap",  "numbering", "theme",
                                                             "rules", "scale",  "views", "underlay"};
inline constexpr std::array<std::string_view, 2> kNewPaletteKeys{"material", "ownColor"};
inline constexpr std::array<std::string_view, 8> kNewMarkerKeys{"icon",      "color", "note", "secret",
                                                                "lettering", "model", "turn", "scale"};

/// The oldest version that holds all of `map`.
int formatVersionOf(const Map& map);

/// Whether anything but its markers calls for version 2. This is quick on any map.
bool isNewBesideMarkers(const Map& map);

/// If `map` needs version 2, moves each of the user's keys that has one of those names into its object's properties.
/// Returns what to tell the user; empty if nothing moved.
std::string moveOwnKeys(Map& map);

/// For a format that has one list of properties: the user's, and then `ours` under free keys.
Properties withOurs(Properties properties, const Properties& ours);

/// `wanted`, or if one of `properties` has that key, the same with a number.
std::string freeKey(const Properties& properties, const std::string& wanted);

}  // namespace hexmap
