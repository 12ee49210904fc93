#pragma once

#include "base/hash.h"
#include "edit/field_edit.h"
#include "edit/ground_kinds.h"
#include "edit/marker_edit.h"
#include "generate/board.h"
#include "generate/recipe.h"
#include "map/game/field.h"
#include "map/landscape.h"
#include "map/map.h"

namespace hexmap {

// The generator's stages. Each either computes every cell from the stage before alone, or runs on one thread, and none
// calls a function whose rounding differs between C libraries. That is what makes its result repeatable.

/// A map while the stages work on it: all of it, or a window around a selection.
struct Draft {
  /// Of a new world.
  explicit Draft(const WorldRecipe& asked);
  /// Of a map that exists. With a selection, only that is open.
  Draft(Map existing, const WorldRecipe& asked, const CellSet& selection);

  [[nodiscard]] Offset onMap(int index) const {
    const Offset cell = board.cellOf(index);
    return {cell.col + window.begin.col, cell.row + window.begin.row};
  }
  /// Of a cell of the map that is in the window.
  [[nodiscard]] int indexOf(Offset at) const {
    return board.indexOf({at.col - window.begin.col, at.row - window.begin.row});
  }
  [[nodiscard]] std::uint32_t seedOf(Stage stage) const { return hashOf(static_cast<int>(stage), 0, recipe.seed); }
  [[nodiscard]] bool dry(int index) const { return cells[index].water == 0 && cells[index].absent == 0; }
  [[nodiscard]] bool sea(int index) const { return cells[index].water > 0 && surfaceLevel(cells[index]) <= seaLevel; }
  /// About how many open cells are dry.
  [[nodiscard]] double dryCount() const;
  /// The palette's entry for a word that names a kind of ground. If there is none, a theme with terrains of its own
  /// gives the most similar of those; otherwise it is added.
  std::uint8_t terrain(std::string_view word);
  /// For each of the palette's entries, the name of its kind of ground.
  [[nodiscard]] std::vector<std::string_view> kinds() const;
  /// As far as there is room for them.
  void addMarkers(const Markers& markers);
  /// With a name that is free. Nothing happens if there is no room, but for a shortfall.
  void addField(const Field& field);
  /// Makes each cell the image of its source.
  void mirror();
  /// Puts `cells` into `map`.
  void commit();

  WorldRecipe recipe;
  bool fresh;  ///< Whether it is a new world.
  Map map;     ///< Its grid is as of the last `commit`.
  CellRect window;
  Board board;
  PerCell<HexCell> cells;
  int seaLevel = 0;   ///< The lowest surface.
  float featureSize;  ///< Of the largest landforms, in cell widths.
  std::vector<std::string> shortfalls;
};

/// Whether people have made something there, which the stages then leave alone.
constexpr bool isBuiltOn(const HexCell& cell) {
  return cell.buildings + cell.farms + cell.walls + cell.landmark + cell.structure + cell.bridge > 0;
}

}  // namespace hexmap
