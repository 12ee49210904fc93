#pragma once

#include "map/map.h"
#include "theme/theme.h"

namespace hexmap {

// What a terrain means, whatever a palette calls it.

/// A material of the first theme, which all others have too.
using GroundKind = Material;

/// Null if the name has no word that we know.
const GroundKind* kindNamed(std::string_view name);
/// By its material, or else by its name. Null if neither says.
const GroundKind* kindMeantBy(const PaletteEntry& entry);
/// The same, or else by its colour.
const GroundKind& kindOf(const PaletteEntry& entry);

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
