#pragma once

#include "map/map.h"
#include "theme/theme.h"

namespace hexmap {

/// With the colour that its kind of ground has in `theme`, and its own kept for when it goes back. The kind is told by
/// its material, its name, or else its colour. A colour that is like no kind of ground stays as it is.
PaletteEntry dressed(PaletteEntry entry, const Theme& theme);

/// Gives the map a theme, and each terrain a colour of that theme. No cell changes, and going back to the first theme
/// gives the map as it was. `loaded` is null for one that is built in.
Map withTheme(Map map, const std::string& name, std::shared_ptr<const Theme> loaded = {});

/// For a map whose cells are all still blank. A theme without terrains of its own leaves the palette as it is.
Map withTerrainsOfTheme(Map map);

}  // namespace hexmap
