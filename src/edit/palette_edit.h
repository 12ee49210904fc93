#pragma once

#include <bitset>

#include "base/progress.h"
#include "map/cell_set.h"
#include "map/map.h"

namespace hexmap {

/// A lookup table from old palette indices to new ones.
using TerrainIndexMapping = std::array<std::uint8_t, kMaxPaletteSize>;
using TerrainSet = std::bitset<kMaxPaletteSize>;

TerrainSet terrainsIn(const HexGrid& grid, const CellSet& cells);

/// Whether a terrain of one map may stand in for a terrain of another. They must have the same name and colour.
inline bool isSameTerrain(const PaletteEntry& a, const PaletteEntry& b) {
  return a.name == b.name && a.colour == b.colour && a.standsForFog == b.standsForFog;
}

/// Appends a terrain to the palette. It fails if the palette is full.
Result<Map> addEntry(Map map, PaletteEntry entry);

/// Replaces a terrain's palette entry, but keeps its unique id. A renamed terrain keeps the material that its old name
/// implied, unless `entry` names a material.
Map replaceEntry(Map map, int index, PaletteEntry entry);

/// Moves a terrain to another position in the palette, and renumbers the cells so that they keep their terrains.
Map moveEntry(Map map, int from, int to, const Progress& progress = {});

/// Deletes a terrain from the palette. Its cells get the terrain `replacement`, which is a palette index from before
/// the deletion.
Map deleteEntry(Map map, int index, int replacement, const Progress& progress = {});

/// Adds to `palette` those `wanted` terrains of `other` that it lacks, and returns each wanted terrain's index in
/// `palette`. If the palette would overflow, it fails and changes nothing.
Result<TerrainIndexMapping> mergePalette(Shared<Palette>& palette, const Palette& other, const TerrainSet& wanted);

}  // namespace hexmap
