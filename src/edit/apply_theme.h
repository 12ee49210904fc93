#pragma once

#include "map/map.h"
#include "theme/theme.h"

namespace hexmap {

/// Returns a terrain recoloured as `theme` colours its kind of ground. The original colour is saved in `ownColour`, so
/// that it can be restored. A terrain is unchanged if it has no material and its colour resembles no kind of ground.
PaletteEntry withThemeColour(PaletteEntry entry, const Theme& theme);

/// Gives the map a theme, and each terrain a colour of that theme. No cell changes, and going back to the default theme
/// restores the map. `loaded` is null for a built-in theme.
Map withTheme(Map map, const std::string& name, std::shared_ptr<const Theme> loaded = {});

/// Gives a blank map the terrain palette of its theme. If the theme defines no palette of its own, the map is
/// unchanged.
Map withTerrainsOfTheme(Map map);

}  // namespace hexmap
