#pragma once

#include "base/parallel.h"
#include "base/progress.h"
#include "edit/symmetry.h"
#include "hex/coords.h"
#include "hex/transform.h"
#include "map/grid_shape.h"

namespace hexmap {

/// An array with one value for each cell that the world generator works on, in row-major order.
template <class T>
using PerCellArray = std::vector<T>;

/// Pairs of a sort key and an index, such as a cell's. The world generator sorts only this type, and only in ascending
/// order, since every other instantiation of sort adds kilobytes to the WebAssembly module.
using SortKeysWithIndices = std::vector<std::pair<double, int>>;

/// The rectangle of cells that the world generator works on. It numbers the cells row by row, and knows their positions
/// and the map's symmetry. A cell is "open" if the generator may change it, and its "images" are its symmetric copies.
class GeneratorCellGrid {
 public:
  /// The cell index that stands for a position outside the generator's grid.
  static constexpr int kOff = -1;

  /// `mayChange` says which cells the generator may change, and is called on several threads. If it refuses a cell,
  /// that cell's symmetric copies may not be changed either.
  GeneratorCellGrid(GridShape whole, SymmetryKind kind, const std::function<bool(Offset)>& mayChange);

  [[nodiscard]] int size() const { return shape.width * shape.height; }
  [[nodiscard]] int indexOf(Offset cell) const { return (cell.row * shape.width) + cell.col; }
  [[nodiscard]] Offset cellOf(int index) const { return {index % shape.width, index / shape.width}; }
  /// Says whether the world generator may change the cell with this index.
  [[nodiscard]] bool open(int index) const { return open_[index] != 0; }
  [[nodiscard]] int openCount() const { return openCount_; }

  /// Returns the position of a cell's centre, in cell widths.
  [[nodiscard]] glm::vec2 placeOf(Offset cell) const { return latticeCentre(shape.layout, cell) * unit_; }
  [[nodiscard]] glm::vec2 placeOf(int index) const { return placeOf(cellOf(index)); }
  /// Returns the index of the cell at a position given in cell widths, or `kOff` if that is outside the grid.
  [[nodiscard]] int indexAt(glm::vec2 place) const;
  /// Returns the vector between two positions. On a map that wraps, it takes the shorter way round.
  [[nodiscard]] glm::vec2 wayBetween(glm::vec2 from, glm::vec2 to) const {
    glm::vec2 way = to - from;
    if (shape.wrap && std::abs(way.x) > extent.x / 2) way.x -= std::copysign(extent.x, way.x);
    return way;
  }
  [[nodiscard]] float distanceBetween(int a, int b) const { return glm::length(wayBetween(placeOf(a), placeOf(b))); }

  /// Returns the index of the cell at the offset `step` from cell `index`, or `kOff` if that is outside the grid.
  [[nodiscard]] int beyond(int index, Axial step) const {
    return indexOrOff(toAxial(shape.layout, cellOf(index)) + step);
  }
  [[nodiscard]] int next(int index, int direction) const { return beyond(index, kSteps[direction]); }
  /// Calls `visit(direction, index)` for each of a cell's neighbours in the grid, including those that the generator
  /// may not change.
  template <class Visit>
  void forEachNeighbour(int index, const Visit& visit) const {
    const Offset cell = cellOf(index);
    const bool inside = cell.col > 0 && cell.row > 0 && cell.col + 1 < shape.width && cell.row + 1 < shape.height;
    const auto& steps = steps_[(shape.layout.pointy() ? cell.row : cell.col) & 1];
    for (int direction = 0; direction < kDirections; ++direction) {
      if (const int other = inside ? index + steps[direction] : next(index, direction); other != kOff)
        visit(direction, other);
    }
  }
  /// Calls `visit(index, steps)` for each cell that is at most `radius` hex steps from the given cell.
  void forEachWithin(int index, int radius, const std::function<void(int, int)>& visit) const;
  /// Calls `visit(Offset, index)` in parallel for every cell that the generator may change.
  template <class Visit>
  void forEachOpen(const Visit& visit, const Progress& progress = {}) const {
    const auto visitRow = [&](std::size_t row) {
      for (Offset cell{0, static_cast<int>(row)}; cell.col < shape.width; ++cell.col) {
        if (open(indexOf(cell))) visit(cell, indexOf(cell));
      }
    };
    parallelFor(shape.height, visitRow, progress);
  }
  /// Returns each cell's distance in steps to the nearest cell that passes `test`, or `size()` if none does.
  [[nodiscard]] PerCellArray<int> stepsFrom(const std::function<bool(int)>& test) const;
  /// Returns each cell's distance in hex steps to the edge of the generated area. A cell is on that edge if fewer than
  /// six of its neighbours may be changed.
  [[nodiscard]] PerCellArray<int> stepsFromRim() const;
  /// Picks at random about the fraction `share` of the changeable cells that pass `test`. The indices are sorted, and
  /// include each cell's symmetric copies.
  [[nodiscard]] std::vector<int> someCells(double share, std::uint32_t seed,
                                           const std::function<bool(int)>& test) const;

  /// Returns the rotations and mirrorings of the map's symmetry. The first is the identity.
  [[nodiscard]] const std::vector<HexTransform>& transforms() const { return symmetry_.transforms(); }
  [[nodiscard]] int order() const { return static_cast<int>(transforms().size()); }
  [[nodiscard]] int imageOf(int index, HexTransform transform) const {
    return transform == HexTransform() ? index
                                       : indexOrOff(symmetry_.image(toAxial(shape.layout, cellOf(index)), transform));
  }
  /// Returns the lowest index among a changeable cell and its symmetric copies, and the transform that maps the cell
  /// with that index onto the given one.
  [[nodiscard]] std::pair<int, HexTransform> sourceOf(int index) const;
  /// Returns the mean of `value(index)` over a changeable cell and its symmetric copies. All copies get exactly the
  /// same result.
  template <class Value>
  [[nodiscard]] auto meanOver(int index, const Value& value) const {
    if (order() == 1) return value(index);
    const int source = sourceOf(index).first;
    decltype(value(index)) sum{};
    for (const HexTransform transform : transforms()) sum += value(imageOf(source, transform));
    return sum / static_cast<float>(order());
  }
  /// `evenOut` and `evenUp` make per-cell `values` follow the map's symmetry. `evenOut` gives a cell and its symmetric
  /// copies their mean, and `evenUp` their maximum.
  void evenOut(PerCellArray<float>& values, const Progress& progress = {}) const;
  void evenUp(PerCellArray<float>& values, const Progress& progress = {}) const;

  GridShape shape;
  glm::vec2 extent;  ///< The width and height of the generator's grid, in cell widths.

 private:
  [[nodiscard]] int indexOrOff(Axial place) const {
    const Offset cell = shape.wrapped(toOffset(shape.layout, place));
    return shape.contains(cell) ? indexOf(cell) : kOff;
  }

  glm::vec2 unit_;
  Symmetry symmetry_;
  /// What to add to a cell's index to get its six neighbours' indices, for even and for odd rows (columns, if the hexes
  /// are flat-topped).
  std::array<std::array<int, kDirections>, 2> steps_{};
  PerCellArray<std::uint8_t> open_;
  int openCount_ = 0;
};

/// Picks `count` of `cells` that lie far apart, or fewer if there are not enough. In the result, each is followed by
/// its symmetric copies under `transforms`. `rounds` iterations of Lloyd's relaxation space them more evenly.
std::vector<int> spreadOut(const GeneratorCellGrid& board, std::span<const int> cells, int count, int rounds,
                           std::span<const HexTransform> transforms, std::uint32_t seed);

/// Returns the connected components of the cells that the generator may change and that pass `test`.
std::vector<std::vector<int>> piecesWhere(const GeneratorCellGrid& board, const std::function<bool(int)>& test);

}  // namespace hexmap
