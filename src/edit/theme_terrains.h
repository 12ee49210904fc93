#pragma once

#include "map/map.h"
#include "theme/theme.h"

namespace hexmap {

/// Returns the palette index of a terrain for `word`, which must suggest a kind of ground. If the theme defines its own
/// palette, a similar kind is accepted, so the desert theme gives palms for "woodland". If nothing matches, a terrain
/// is added.
std::uint8_t terrainInTheme(Shared<Palette>& palette, const Theme& theme, std::string_view word);

/// Replaces the map's palette with its theme's, and gives each cell the new terrain that is most like its old one. If
/// the theme defines no palette of its own, the map is unchanged.
Map movedToTerrainsOfTheme(Map map);

}  // namespace hexmap
