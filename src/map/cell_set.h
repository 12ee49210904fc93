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

/// Any set of cells on a map: a brush, a selection, a filled region. Its size follows the chunks that it touches.
class CellSet {
 public:
  /// A row of the chunk per element, a column per bit.
  using Mask = std::array<std::uint16_t, kChunkSide>;

  CellSet() = default;
  explicit CellSet(CellRect rect);

  /// `cell` must have no negative coordinate.
  void insert(Offset cell);
  void insert(Offset chunk, const Mask& mask);

  [[nodiscard]] bool contains(Offset cell) const;
  [[nodiscard]] bool empty() const { return chunks_.empty(); }
  [[nodiscard]] int size() const;
  [[nodiscard]] CellRect bounds() const;

  /// By the place of the chunk. No mask is empty.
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

/// Adds `cell` to the mask of its chunk.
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

/// Reports before each chunk.
template <class Visit>
void forEachIn(const CellSet& cells, const Progress& progress, const Visit& visit) {
  for (int done = 0; const auto& [chunk, mask] : cells.chunks()) {
    report(progress, done++, cells.chunks().size());
    forEachIn(chunk, mask, visit);
  }
}

/// The cells at those places, as far as there are any. Absent ones count.
CellSet cellsOnMap(const GridShape& shape, std::span<const Axial> cells);
CellSet cellsOnMap(const GridShape& shape, CellRect rect);

/// Without those that are absent.
CellSet existing(const HexGrid& grid, CellSet cells);

/// The cells that lack a neighbour.
std::vector<Offset> rimOfMap(const HexGrid& grid);

/// The cells of `rect`, which must lie on the map, that pass `test`. It is called on several threads.
CellSet cellsWhere(CellRect rect, const std::function<bool(Offset)>& test);

}  // namespace hexmap
