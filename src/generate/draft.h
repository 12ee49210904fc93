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

/// A map while the generator's stages work on it. It covers the whole map, or a window around a selection.
struct WorldDraft {
  /// Starts a new world.
  explicit WorldDraft(const WorldRecipe& asked);
  /// Starts from an existing map. If there is a selection, only its cells may change.
  WorldDraft(Map existing, const WorldRecipe& asked, const CellSet& selection);

  [[nodiscard]] Offset onMap(int index) const {
    const Offset cell = board.cellOf(index);
    return {cell.col + window.begin.col, cell.row + window.begin.row};
  }
  /// Returns the board's index for a cell of the map, which must lie in the window.
  [[nodiscard]] int indexOf(Offset at) const {
    return board.indexOf({at.col - window.begin.col, at.row - window.begin.row});
  }
  [[nodiscard]] std::uint32_t seedOf(GeneratorStage stage) const {
    return hashOf(static_cast<int>(stage), 0, recipe.seed);
  }
  [[nodiscard]] bool dry(int index) const { return cells[index].water == 0 && cells[index].absent == 0; }
  [[nodiscard]] bool sea(int index) const { return cells[index].water > 0 && surfaceLevel(cells[index]) <= seaLevel; }
  /// Estimates how many of the cells that may change are dry land.
  [[nodiscard]] double dryCount() const;
  /// Returns the palette index of the terrain for a kind of ground, such as "marsh". If the palette lacks one, a theme
  /// with terrains of its own gives the most similar of those; otherwise a terrain is added.
  std::uint8_t terrain(std::string_view word);
  /// Returns the name of the kind of ground for each palette entry.
  [[nodiscard]] std::vector<std::string_view> kinds() const;
  /// Adds markers to the map. Those over the map's limit are left out, and reported in `shortfalls`.
  void addMarkers(const Markers& markers);
  /// Adds a field under a name that is still free. If the map has no room for it, that is reported in `shortfalls`.
  void addField(const Field& field);
  /// Makes the cells symmetric, by copying each source cell to its rotated or mirrored positions.
  void mirror();
  /// Copies the working `cells` into `map`.
  void commit();

  WorldRecipe recipe;
  bool fresh;  ///< Whether this is a new world, and not an existing map.
  Map map;     ///< The map's grid is updated only by `commit`.
  CellRect window;
  GeneratorBoard board;
  PerCell<HexCell> cells;
  int seaLevel = 0;   ///< The level of the lowest surface on the board, which is taken as the sea's.
  float featureSize;  ///< The size of the largest landforms, in cell widths.
  std::vector<std::string> shortfalls;
};

/// Says whether people have built or farmed on a cell. The generator leaves such cells alone.
constexpr bool isBuiltOn(const HexCell& cell) {
  return cell.buildings + cell.farms + cell.walls + cell.landmark + cell.structure + cell.bridge > 0;
}

}  // namespace hexmap
