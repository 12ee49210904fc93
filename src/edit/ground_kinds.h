#pragma once

#include "map/map.h"
#include "theme/terrain_meaning.h"

namespace hexmap {

/// By how different they look.
std::uint8_t nearestTerrain(const Palette& palette, Colour colour);

// These add what the palette lacks. If that is full, they give the nearest colour.

/// The entry with that name and colour.
std::uint8_t terrainLike(Shared<Palette>& palette, const PaletteEntry& wanted);
/// The entry that has `word`, which must name a kind, as its name, or else another word of that kind.
std::uint8_t terrainOfKind(Shared<Palette>& palette, const Theme& theme, std::string_view word);
/// The first entry of that colour.
std::uint8_t terrainOfColour(Shared<Palette>& palette, Colour colour);

/// "dark green", "pale blue".
std::string nameOfColour(Colour colour);

}  // namespace hexmap
