#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <map>
#include <span>

#include "base/progress.h"
#include "hex/coords.h"
#include "map/cell_rect.h"
#include "map/chunk_tree.h"
#include "map/grid.h"
#include "map/topology.h"

namespace hexmap {

/// A set of cells, such as a brush, a selection or a filled area. It stores a bit mask for each 16 x 16 chunk of the
/// map that it touches.
class CellSet {
 public:
  /// Marks which cells of a 16 x 16 chunk are in a set, with an element for each row and a bit for each column.
  using Mask = std::array<std::uint16_t, kChunkSide>;

  CellSet() = default;
  explicit CellSet(CellRect rect);

  /// Adds a cell to the set. Its coordinates must not be negative.
  void insert(Offset cell);
  void insert(Offset chunk, const Mask& mask);

  [[nodiscard]] bool contains(Offset cell) const;
  [[nodiscard]] bool empty() const { return chunks_.empty(); }
  [[nodiscard]] int size() const;
  [[nodiscard]] CellRect bounds() const;

  /// The bit mask of each chunk that the set touches, keyed by the chunk's column and row.
  [[nodiscard]] const std::map<Offset, Mask>& chunks() const { return chunks_; }

  CellSet& operator|=(const CellSet& other);
  friend CellSet operator|(CellSet a, const CellSet& b) { return std::move(a |= b); }
  friend CellSet operator&(const CellSet& a, const CellSet& b) { return a.filtered(b, true); }
  friend CellSet operator-(const CellSet& a, const CellSet& b) { return a.filtered(b, false); }
  bool operator==(const CellSet&) const = default;

 private:
  [[nodiscard]] CellSet filtered(const CellSet& other, bool keepShared) const;

  std::map<Offset, Mask> chunks_;
};

/// Sets the bit for `cell` in `mask`, which must be the bit mask of the 16 x 16 chunk that holds the cell.
constexpr void mark(CellSet::Mask& mask, Offset cell) {
  mask[cell.row & 15] |= static_cast<std::uint16_t>(1U << (cell.col & 15));
}

template <class Visit>
void forEachIn(Offset chunk, const CellSet::Mask& mask, const Visit& visit) {
  for (int row = 0; row < kChunkSide; ++row) {
    for (unsigned bits = mask[row]; bits != 0; bits &= bits - 1) {
      visit(Offset{(chunk.col * kChunkSide) + std::countr_zero(bits), (chunk.row * kChunkSide) + row});
    }
  }
}

template <class Visit>
void forEachIn(const CellSet& cells, const Visit& visit) {
  for (const auto& [chunk, mask] : cells.chunks()) forEachIn(chunk, mask, visit);
}

/// Calls `visit` for each cell of the set, and reports progress before each chunk.
template <class Visit>
void forEachIn(const CellSet& cells, const Progress& progress, const Visit& visit) {
  for (int done = 0; const auto& [chunk, mask] : cells.chunks()) {
    report(progress, done++, cells.chunks().size());
    forEachIn(chunk, mask, visit);
  }
}

/// Converts hex coordinates to a set of cells, dropping any that are off the map. Cut-out cells are kept.
CellSet cellsOnMap(const GridShape& shape, std::span<const Axial> cells);
CellSet cellsOnMap(const GridShape& shape, CellRect rect);

/// Returns `cells` without the cells that are cut out of the map.
CellSet existing(const HexGrid& grid, CellSet cells);

/// Returns the cells that have fewer than six neighbours, being at the map's edge or beside a cut-out cell.
std::vector<Offset> rimOfMap(const HexGrid& grid);

/// The cells of `rect` that pass `test`, which is called on several threads. `rect` must lie on the map.
CellSet cellsWhere(CellRect rect, const std::function<bool(Offset)>& test);

}  // namespace hexmap
