#include "edit/palette_edit.h"

#include <ranges>

#include "map/grid_edit.h"
#include "theme/terrain_meaning.h"

namespace hexmap {
namespace {

HexGrid renumbered(const HexGrid& grid, const TerrainIndexMapping& table, const Progress& progress) {
  return changeCells(
      grid, CellSet(grid.bounds()), [&](Offset, HexCell& cell) { cell.terrain = table[cell.terrain]; }, progress);
}

template <class List>
void moveWithin(List& list, int from, int to) {
  const auto at = [&](int index) { return list.begin() + index; };
  if (from < to) {
    std::rotate(at(from), at(from + 1), at(to + 1));
  } else {
    std::rotate(at(to), at(from), at(from + 1));
  }
}

}  // namespace

TerrainSet terrainsIn(const HexGrid& grid, const CellSet& cells) {
  TerrainSet used;
  forEachIn(cells, [&](Offset cell) { used[grid.at(cell).terrain] = true; });
  return used;
}

Result<Map> addEntry(Map map, PaletteEntry entry) {
  if (std::ssize(*map.palette) == kMaxPaletteSize)
    return failure("The palette is full: it holds {} terrains", kMaxPaletteSize);
  Palette palette = *map.palette;
  palette.push_back(std::move(entry));
  map.palette = std::move(palette);
  return map;
}

Map replaceEntry(Map map, int index, PaletteEntry entry) {
  Palette palette = *map.palette;
  entry.uid = palette[index].uid;
  if (entry.material.empty() && entry.name != palette[index].name)
    entry.material = meaningOf(themeOf(map), palette[index]).word;
  palette[index] = std::move(entry);
  map.palette = std::move(palette);
  return map;
}

Map moveEntry(Map map, int from, int to, const Progress& progress) {
  Palette palette = *map.palette;
  moveWithin(palette, from, to);
  TerrainIndexMapping table{};
  std::ranges::copy(std::views::iota(0, kMaxPaletteSize), table.begin());
  moveWithin(table, to, from);
  map.grid = renumbered(map.grid, table, progress);
  map.palette = std::move(palette);
  return map;
}

Map deleteEntry(Map map, int index, int replacement, const Progress& progress) {
  Palette palette = *map.palette;
  palette.erase(palette.begin() + index);
  TerrainIndexMapping table{};
  for (int old = 0; old < kMaxPaletteSize; ++old) table[old] = static_cast<std::uint8_t>(old > index ? old - 1 : old);
  table[index] = table[replacement];
  map.grid = renumbered(map.grid, table, progress);
  map.palette = std::move(palette);
  return map;
}

Result<TerrainIndexMapping> mergePalette(Shared<Palette>& palette, const Palette& other, const TerrainSet& wanted) {
  Palette merged = *palette;
  TerrainIndexMapping table{};
  for (std::size_t i = 0; i < other.size(); ++i) {
    if (!wanted[i]) continue;
    const auto matches = [&](const PaletteEntry& entry) { return isSameTerrain(entry, other[i]); };
    // When palettes are merged, the terrain at the same index is tried first, so that two terrains that differ only in
    // their properties stay distinct.
    const std::size_t place =
        i < merged.size() && matches(merged[i]) ? i : std::ranges::find_if(merged, matches) - merged.begin();
    if (place == merged.size()) merged.emplace_back(other[i]).uid = {};
    table[i] = static_cast<std::uint8_t>(place);
  }
  if (std::ssize(merged) > kMaxPaletteSize) {
    return failure("That needs a palette of {} terrains, and the limit is {}. Delete some first", merged.size(),
                   kMaxPaletteSize);
  }
  if (merged.size() != palette->size()) palette = std::move(merged);
  return table;
}

}  // namespace hexmap
