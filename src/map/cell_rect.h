#pragma once

#include <algorithm>
#include <vector>

#include "hex/coords.h"

namespace hexmap {

/// A rectangle of cells, from `begin` up to but not including `end`.
struct CellRect {
  Offset begin;
  Offset end;

  [[nodiscard]] constexpr int width() const { return end.col - begin.col; }
  [[nodiscard]] constexpr int height() const { return end.row - begin.row; }
  [[nodiscard]] constexpr bool empty() const { return width() <= 0 || height() <= 0; }
  [[nodiscard]] constexpr int area() const { return empty() ? 0 : width() * height(); }
  [[nodiscard]] constexpr Offset middle() const { return {(begin.col + end.col) / 2, (begin.row + end.row) / 2}; }
  [[nodiscard]] constexpr bool contains(Offset cell) const {
    return cell.col >= begin.col && cell.col < end.col && cell.row >= begin.row && cell.row < end.row;
  }
  bool operator==(const CellRect&) const = default;
};

constexpr CellRect rectOf(Offset cell) { return {cell, {cell.col + 1, cell.row + 1}}; }

constexpr CellRect grown(CellRect rect, int cells) {
  return {{rect.begin.col - cells, rect.begin.row - cells}, {rect.end.col + cells, rect.end.row + cells}};
}

constexpr CellRect overlap(CellRect a, CellRect b) {
  return {{std::max(a.begin.col, b.begin.col), std::max(a.begin.row, b.begin.row)},
          {std::min(a.end.col, b.end.col), std::min(a.end.row, b.end.row)}};
}

/// The bounding box of two rectangles.
constexpr CellRect around(CellRect a, CellRect b) {
  if (a.empty() || b.empty()) return a.empty() ? b : a;
  return {{std::min(a.begin.col, b.begin.col), std::min(a.begin.row, b.begin.row)},
          {std::max(a.end.col, b.end.col), std::max(a.end.row, b.end.row)}};
}

/// The cell of `rect`, which must not be empty, that is nearest to `cell`.
constexpr Offset clamped(Offset cell, CellRect rect) {
  return {std::clamp(cell.col, rect.begin.col, rect.end.col - 1),
          std::clamp(cell.row, rect.begin.row, rect.end.row - 1)};
}

/// Divides the map into blocks of `size` x `size` cells, and returns the range of blocks that `rect` touches. `rect`
/// must have no negative coordinates.
constexpr CellRect blocksOf(CellRect rect, int size) {
  if (rect.empty()) return {};
  return {{rect.begin.col / size, rect.begin.row / size},
          {(rect.end.col + size - 1) / size, (rect.end.row + size - 1) / size}};
}

/// Returns the cells that one block covers, when the map is divided into blocks of `size` x `size` cells.
constexpr CellRect cellsOf(Offset block, int size) {
  return {{block.col * size, block.row * size}, {(block.col + 1) * size, (block.row + 1) * size}};
}

/// Splits `rect` along a grid of `size` x `size` cells, and returns the pieces row by row.
inline std::vector<CellRect> piecesOf(CellRect rect, int size) {
  const CellRect blocks = blocksOf(rect, size);
  std::vector<CellRect> pieces(blocks.area());
  for (int i = 0; i < blocks.area(); ++i)
    pieces[i] = overlap(
        rect, cellsOf({blocks.begin.col + (i % blocks.width()), blocks.begin.row + (i / blocks.width())}, size));
  return pieces;
}

/// Calls `visit` for each cell of the rectangle, row by row from the north-west corner.
template <class Visit>
constexpr void forEachIn(CellRect rect, const Visit& visit) {
  for (int row = rect.begin.row; row < rect.end.row; ++row) {
    for (int col = rect.begin.col; col < rect.end.col; ++col) visit(Offset{col, row});
  }
}

}  // namespace hexmap
