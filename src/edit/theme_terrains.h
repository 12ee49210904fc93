#pragma once

#include "map/map.h"
#include "theme/theme.h"

namespace hexmap {

/// Returns the index of the terrain for `word`, which must suggest a kind of ground. In a theme with terrains of its
/// own, a similar kind in the palette will do, so a desert gets palms for "woodland". Otherwise the terrain is added if
/// it is missing.
std::uint8_t terrainInTheme(Shared<Palette>& palette, const Theme& theme, std::string_view word);

/// Gives the map its theme's own palette, and each cell the terrain in it that is most like the one it had. A theme
/// without terrains of its own leaves the map as it is.
Map movedToTerrainsOfTheme(Map map);

}  // namespace hexmap
