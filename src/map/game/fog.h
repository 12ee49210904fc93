#pragma once

#include "map/cell_set.h"
#include "map/game/field.h"

namespace hexmap {

/// The fog of war: which hexes the players have not seen. It is stored apart from the terrain, so that no terrain edit
/// can reveal a hex. Copying it is cheap. A default `Fog` hides nothing, and suits a map of any size.
class Fog {
 public:
  Fog() = default;
  /// Makes the fog of war from a grid of the map's size, which holds 1 for a hidden hex and 0 for a revealed one.
  explicit Fog(const FieldCells& cells) : cells_(cells.extent().blank() ? FieldCells() : cells) {}

  /// Whether the fog of war hides any hex.
  [[nodiscard]] bool any() const { return !cells_.extent().blank(); }
  /// Whether the fog hides a cell, which must be on the map.
  [[nodiscard]] bool hides(Offset cell) const { return any() && cells_.at(cell) != 0; }
  /// Whether the fog of war may hide a hex in or near `rect`. The test is quick for a rectangle of any size.
  [[nodiscard]] bool mayHideIn(const GridShape& shape, CellRect rect) const;
  /// Returns the fog of war for one 16 x 16 chunk: 1 for a hidden hex, and 0 for a revealed one.
  [[nodiscard]] const FieldCells::Cells& cellsOfChunk(Offset chunk) const {
    return cells_.chunk(any() ? chunk : Offset{})->cells;
  }
  /// Returns the fog of war as a grid of the given `shape`, with 1 for each hidden hex and 0 for each revealed one.
  [[nodiscard]] FieldCells cells(const GridShape& shape) const { return any() ? cells_ : FieldCells(shape); }
  [[nodiscard]] bool fits(const GridShape& shape) const { return !any() || cells_.bounds() == shape.bounds(); }

  bool operator==(const Fog& other) const;

 private:
  FieldCells cells_;
};

/// Returns a copy of the fog of war with `cells` hidden or revealed. `shape` is the map's size and layout.
Fog setHidden(const Fog& fog, const GridShape& shape, const CellSet& cells, bool hidden, const Progress& progress = {});

/// Builds a fog of war that hides each cell for which `hidden(cell)` is true. `hidden` is called on several threads.
Fog makeFog(const GridShape& shape, const std::function<bool(Offset)>& hidden, const Progress& progress = {});

/// Returns the positions of the chunks that two versions of the fog of war do not share in memory. Both must belong to
/// a map of the given `shape`.
std::vector<Offset> unsharedChunks(const Fog& a, const Fog& b, const GridShape& shape);

/// Returns the hexes that the fog `before` hides and the fog `after` does not. Both must fit a map of `shape`.
CellSet revealedBetween(const Fog& before, const Fog& after, const GridShape& shape);

}  // namespace hexmap
