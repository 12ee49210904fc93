#pragma once

#include "map/cell_set.h"
#include "map/game/field.h"

namespace hexmap {

/// Which hexes the players have not seen. It is kept apart from the land, so that no edit of the land can reveal a hex.
/// A copy is a cheap snapshot. The default hides nothing, and suits a map of any size.
class Fog {
 public:
  Fog() = default;
  /// `cells` holds 1 for a hidden hex and 0 for a known one, and has the size of the map.
  explicit Fog(const FieldCells& cells) : cells_(cells.extent().blank() ? FieldCells() : cells) {}

  /// Whether any hex is hidden.
  [[nodiscard]] bool any() const { return !cells_.extent().blank(); }
  /// Whether the fog hides a cell, which must be on the map.
  [[nodiscard]] bool hides(Offset cell) const { return any() && cells_.at(cell) != 0; }
  /// Whether a hex in or near `rect` may be hidden. It is quick for a rectangle of any size.
  [[nodiscard]] bool mayHideIn(const GridShape& shape, CellRect rect) const;
  /// The values of one chunk: 1 for a hidden hex, and 0 for a known one.
  [[nodiscard]] const FieldCells::Cells& cellsOfChunk(Offset chunk) const {
    return cells_.chunk(any() ? chunk : Offset{})->cells;
  }
  /// The fog as a grid of that shape, with 1 for each hidden hex and 0 for each known one.
  [[nodiscard]] FieldCells cells(const GridShape& shape) const { return any() ? cells_ : FieldCells(shape); }
  [[nodiscard]] bool fits(const GridShape& shape) const { return !any() || cells_.bounds() == shape.bounds(); }

  bool operator==(const Fog& other) const;

 private:
  FieldCells cells_;
};

/// Hides or reveals `cells`, on a map of that shape.
Fog setHidden(const Fog& fog, const GridShape& shape, const CellSet& cells, bool hidden, const Progress& progress = {});

/// The fog of a map of that shape in which `hidden(cell)` says which hexes are hidden. It is called on several threads.
Fog makeFog(const GridShape& shape, const std::function<bool(Offset)>& hidden, const Progress& progress = {});

/// The positions of the chunks that two fogs do not share. Here and below, both fogs must belong to a map of `shape`.
std::vector<Offset> unsharedChunks(const Fog& a, const Fog& b, const GridShape& shape);

/// The hexes that `before` hides and `after` does not.
CellSet revealedBetween(const Fog& before, const Fog& after, const GridShape& shape);

}  // namespace hexmap
