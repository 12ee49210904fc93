#pragma once

#include "map/map.h"
#include "theme/theme.h"

namespace hexmap {

/// Returns a terrain with the colour that its kind of ground has in `theme`. Its original colour is kept in
/// `ownColour`, for a change back. A terrain without a material, whose colour is like no kind of ground, stays as it
/// is.
PaletteEntry withThemeColour(PaletteEntry entry, const Theme& theme);

/// Gives the map a theme, and each terrain a colour of that theme. No cell changes, and going back to the default theme
/// restores the map. `loaded` is null for a built-in theme.
Map withTheme(Map map, const std::string& name, std::shared_ptr<const Theme> loaded = {});

/// Gives a blank map the palette of its theme. A theme without terrains of its own leaves the palette as it is.
Map withTerrainsOfTheme(Map map);

}  // namespace hexmap
