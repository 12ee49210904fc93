#pragma once

#include "map/map.h"
#include "theme/terrain_meaning.h"

namespace hexmap {

/// Returns the index of the terrain whose colour looks most like `colour`.
std::uint8_t nearestTerrain(const Palette& palette, Colour colour);

// `terrainLike`, `terrainOfKind` and `terrainOfColour` return a terrain's palette index, and add the terrain if the
// palette lacks it. If the palette is full, they return the terrain of the nearest colour.

/// Finds the terrain with the name and colour of `wanted`.
std::uint8_t terrainLike(Shared<Palette>& palette, const PaletteEntry& wanted);
/// Finds or adds a terrain of the kind of ground that `word` names, such as "sand". `word` must suggest a known
/// `GroundKind`.
std::uint8_t terrainOfKind(Shared<Palette>& palette, const Theme& theme, std::string_view word);
/// Finds the first terrain that has exactly this colour.
std::uint8_t terrainOfColour(Shared<Palette>& palette, Colour colour);

/// Describes a colour in English words, such as "dark green" or "pale blue".
std::string nameOfColour(Colour colour);

}  // namespace hexmap
