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

/// Returns a theme's full text and the names of all its model and texture files. The theme must not be a built-in one.
ThemeFiles parcelOf(const Theme& theme);
/// Returns the players' copy of a map's theme, with only the models and materials that appear on the map. The others
/// are left out, including their names.
ThemeFiles parcelUsedBy(const Map& map);

}  // namespace hexmap
