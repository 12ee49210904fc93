#pragma once

#include "base/hash.h"
#include "edit/field_edit.h"
#include "edit/marker_edit.h"
#include "edit/terrain_lookup.h"
#include "generate/board.h"
#include "generate/recipe.h"
#include "map/game/field.h"
#include "map/landscape.h"
#include "map/map.h"

namespace hexmap {

// Each stage of the generator either computes every cell from the previous stage alone, or runs on one thread. No stage
// calls a function whose rounding differs between C libraries. So a seed always gives the same world.

/// A map while the world generator's stages work on it. The work covers the whole map, or a rectangle around the
/// selected cells.
struct WorldDraft {
  /// Starts generating a new world from a blank map.
  explicit WorldDraft(const WorldRecipe& asked);
  /// Starts generating on an existing map. If `selection` is not empty, only the selected cells may change.
  WorldDraft(Map existing, const WorldRecipe& asked, const CellSet& selection);

  [[nodiscard]] Offset onMap(int index) const {
    const Offset cell = board.cellOf(index);
    return {cell.col + window.begin.col, cell.row + window.begin.row};
  }
  /// Converts a cell's map coordinates into its index in the generator's arrays. The cell must lie inside `window`.
  [[nodiscard]] int indexOf(Offset at) const {
    return board.indexOf({at.col - window.begin.col, at.row - window.begin.row});
  }
  [[nodiscard]] std::uint32_t seedOf(GeneratorStage stage) const {
    return hashOf(static_cast<int>(stage), 0, recipe.seed);
  }
  [[nodiscard]] bool dry(int index) const { return cells[index].water == 0 && cells[index].absent == 0; }
  [[nodiscard]] bool sea(int index) const { return cells[index].water > 0 && surfaceLevel(cells[index]) <= seaLevel; }
  /// Estimates how many of the cells that the generator may change are dry land.
  [[nodiscard]] double dryCount() const;
  /// Returns the palette index of the terrain for a kind of ground, such as "marsh". If the theme defines its own
  /// terrains, a similar one in the palette will do. Otherwise the terrain is added to the palette if it is missing.
  std::uint8_t terrain(std::string_view word);
  /// Returns the kind of ground, such as "forest" or "rock", that each terrain in the map's palette stands for.
  [[nodiscard]] std::vector<std::string_view> kinds() const;
  /// Adds markers to the generated map. Any beyond the maximum number of markers are left out, with a warning in
  /// `shortfalls`.
  void addMarkers(const Markers& markers);
  /// Adds a data layer to the generated map, under an unused name. If the map cannot take another layer, a warning goes
  /// into `shortfalls`.
  void addField(const Field& field);
  /// Makes the generated cells symmetric, by copying one cell of each symmetric set to its rotated or mirrored
  /// positions.
  void mirror();
  /// Writes the generator's working copy of the cells into the grid of `map`.
  void commit();

  WorldRecipe recipe;
  bool fresh;  ///< Whether the generator is making a new world, and not changing an existing map.
  Map map;     ///< The map being generated. Its cells are out of date until `commit` is called.
  CellRect window;
  GeneratorCellGrid board;
  PerCellArray<HexCell> cells;
  int seaLevel = 0;   ///< The sea's elevation level, taken as the lowest ground or water surface in the area.
  float featureSize;  ///< The size of the largest landforms, in cell widths.
  std::vector<std::string> shortfalls;
};

/// Says whether a cell has buildings, farms or any other structure. The world generator leaves such cells alone.
constexpr bool isBuiltOn(const HexCell& cell) {
  return cell.buildings + cell.farms + cell.walls + cell.landmark + cell.structure + cell.bridge > 0;
}

}  // namespace hexmap
