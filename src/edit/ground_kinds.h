#pragma once

#include "map/map.h"

namespace hexmap {

// What a terrain means, whatever a palette calls it.

struct GroundKind {
  std::vector<std::string_view> words;   ///< Any of which, in a name, means this kind.
  std::array<std::uint32_t, 3> colours;  ///< In the order of `builtinPalettes()`.
};

/// Null if the name has no word that we know.
const GroundKind* kindNamed(std::string_view name);
/// By its name, or else by its colour.
const GroundKind& kindOf(const PaletteEntry& entry);

/// By how different they look.
std::uint8_t nearestTerrain(const Palette& palette, Colour colour);

// These add what the palette lacks. If that is full, they give the nearest colour.

/// The entry with that name and colour.
std::uint8_t terrainLike(Shared<Palette>& palette, const PaletteEntry& wanted);
/// The entry that has `word`, which must name a kind, as its name, or else another word of that kind.
std::uint8_t terrainOfKind(Shared<Palette>& palette, std::string_view word);
/// The first entry of that colour.
std::uint8_t terrainOfColour(Shared<Palette>& palette, Colour colour);

/// "dark green", "pale blue".
std::string nameOfColour(Colour colour);

}  // namespace hexmap
