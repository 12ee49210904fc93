#pragma once

#include <set>

#include "map/map.h"
#include "theme/theme.h"

namespace hexmap {

/// The text of a theme and the names of its model and texture files, ready to be copied or packed.
struct ThemeFiles {
  std::string text;
  std::set<std::string> files;
};

/// Returns a whole theme. The theme must come from a file, and not be built in.
ThemeFiles parcelOf(const Theme& theme);
/// Returns only the part of the map's theme that the map shows, for the players. Not even the names of other models
/// and materials are in it.
ThemeFiles parcelUsedBy(const Map& map);

}  // namespace hexmap
