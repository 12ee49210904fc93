#pragma once

#include <bitset>

#include "base/progress.h"
#include "map/cell_set.h"
#include "map/map.h"

namespace hexmap {

/// A new palette index for each old one.
using TerrainTable = std::array<std::uint8_t, kMaxPaletteSize>;
using TerrainSet = std::bitset<kMaxPaletteSize>;

TerrainSet terrainsIn(const HexGrid& grid, const CellSet& cells);

/// Whether a terrain of one map may stand in for a terrain of another. They must have the same name and colour.
inline bool isSameTerrain(const PaletteEntry& a, const PaletteEntry& b) {
  return a.name == b.name && a.colour == b.colour && a.standsForFog == b.standsForFog;
}

/// Appends an entry, if there is room.
Result<Map> addEntry(Map map, PaletteEntry entry);

/// The terrain keeps its uid. It also keeps its meaning under a new name, unless `entry` has another material.
Map replaceEntry(Map map, int index, PaletteEntry entry);

/// Reorders the palette. Cells keep their look.
Map moveEntry(Map map, int from, int to, const Progress& progress = {});

/// The cells that had the entry get `replacement`, another index from before the deletion.
Map deleteEntry(Map map, int index, int replacement, const Progress& progress = {});

/// Adds to `palette` those `wanted` entries of `other` that it lacks, going by name and colour, and tells where each
/// now is. Fails, changing nothing, if there is no room.
Result<TerrainTable> mergePalette(Shared<Palette>& palette, const Palette& other, const TerrainSet& wanted);

}  // namespace hexmap
