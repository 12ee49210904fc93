#pragma once

#include "base/parallel.h"
#include "base/progress.h"
#include "edit/symmetry.h"
#include "hex/coords.h"
#include "hex/transform.h"
#include "map/grid_shape.h"

namespace hexmap {

/// A value for each cell, row by row.
template <class T>
using PerCell = std::vector<T>;

/// Cells or other numbers, each after the key to sort it by. The stages sort nothing else, and only in rising order,
/// since every other kind of sort adds kilobytes to the WebAssembly module.
using Ranking = std::vector<std::pair<double, int>>;

/// The cells that the generator works on, by their index, with their places and their symmetry.
class Board {
 public:
  /// Of a cell's image that is off the board.
  static constexpr int kOff = -1;

  /// `mayChange` is asked on several threads. A cell is closed too if one of its images is.
  Board(GridShape whole, SymmetryKind kind, const std::function<bool(Offset)>& mayChange);

  [[nodiscard]] int size() const { return shape.width * shape.height; }
  [[nodiscard]] int indexOf(Offset cell) const { return (cell.row * shape.width) + cell.col; }
  [[nodiscard]] Offset cellOf(int index) const { return {index % shape.width, index / shape.width}; }
  /// Whether the generator may change it.
  [[nodiscard]] bool open(int index) const { return open_[index] != 0; }
  [[nodiscard]] int openCount() const { return openCount_; }

  /// True to shape, in cell widths.
  [[nodiscard]] glm::vec2 placeOf(Offset cell) const { return latticeCentre(shape.layout, cell) * unit_; }
  [[nodiscard]] glm::vec2 placeOf(int index) const { return placeOf(cellOf(index)); }
  /// The index of the cell at a place, or `kOff`.
  [[nodiscard]] int indexAt(glm::vec2 place) const;
  /// The shorter way round.
  [[nodiscard]] glm::vec2 wayBetween(glm::vec2 from, glm::vec2 to) const {
    glm::vec2 way = to - from;
    if (shape.wrap && std::abs(way.x) > extent.x / 2) way.x -= std::copysign(extent.x, way.x);
    return way;
  }
  [[nodiscard]] float distanceBetween(int a, int b) const { return glm::length(wayBetween(placeOf(a), placeOf(b))); }

  /// The cell that lies a `step` away, or `kOff`.
  [[nodiscard]] int beyond(int index, Axial step) const {
    return indexOrOff(toAxial(shape.layout, cellOf(index)) + step);
  }
  [[nodiscard]] int next(int index, int direction) const { return beyond(index, kSteps[direction]); }
  /// Calls `visit(direction, index)` for the neighbours within the rectangle, open or not.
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
  /// Calls `visit(index, steps)` for the cells up to `radius` steps away.
  void forEachWithin(int index, int radius, const std::function<void(int, int)>& visit) const;
  /// Calls `visit(Offset, index)` for every open cell, on all cores.
  template <class Visit>
  void forEachOpen(const Visit& visit, const Progress& progress = {}) const {
    const auto visitRow = [&](std::size_t row) {
      for (Offset cell{0, static_cast<int>(row)}; cell.col < shape.width; ++cell.col) {
        if (open(indexOf(cell))) visit(cell, indexOf(cell));
      }
    };
    parallelFor(shape.height, visitRow, progress);
  }
  /// The steps from each cell to the nearest that passes `test`; `size()` if there is none.
  [[nodiscard]] PerCell<int> stepsFrom(const std::function<bool(int)>& test) const;
  /// The same, from the cells that lack an open neighbour.
  [[nodiscard]] PerCell<int> stepsFromRim() const;
  /// About a `share` of the open cells that pass `test`, in order and with all their images.
  [[nodiscard]] std::vector<int> someCells(double share, std::uint32_t seed,
                                           const std::function<bool(int)>& test) const;

  /// The first is the identity.
  [[nodiscard]] const std::vector<HexTransform>& transforms() const { return symmetry_.transforms(); }
  [[nodiscard]] int order() const { return static_cast<int>(transforms().size()); }
  [[nodiscard]] int imageOf(int index, HexTransform transform) const {
    return transform == HexTransform() ? index
                                       : indexOrOff(symmetry_.image(toAxial(shape.layout, cellOf(index)), transform));
  }
  /// The first of an open cell's images, and the transform that takes that to the cell.
  [[nodiscard]] std::pair<int, HexTransform> sourceOf(int index) const;
  /// The mean of `value(index)` over an open cell's images, with the same bits for all of them.
  template <class Value>
  [[nodiscard]] auto meanOver(int index, const Value& value) const {
    if (order() == 1) return value(index);
    const int source = sourceOf(index).first;
    decltype(value(index)) sum{};
    for (const HexTransform transform : transforms()) sum += value(imageOf(source, transform));
    return sum / static_cast<float>(order());
  }
  /// Gives a cell and its images their mean, or their greatest.
  void evenOut(PerCell<float>& values, const Progress& progress = {}) const;
  void evenUp(PerCell<float>& values, const Progress& progress = {}) const;

  GridShape shape;
  glm::vec2 extent;  ///< In cell widths.

 private:
  [[nodiscard]] int indexOrOff(Axial place) const {
    const Offset cell = shape.wrapped(toOffset(shape.layout, place));
    return shape.contains(cell) ? indexOf(cell) : kOff;
  }

  glm::vec2 unit_;
  Symmetry symmetry_;
  std::array<std::array<int, kDirections>, 2> steps_{};  ///< For an even and an odd line.
  PerCell<std::uint8_t> open_;
  int openCount_ = 0;
};

/// `count` of `cells`, far apart, each followed by its images under `transforms`; fewer if there are not enough. With
/// more `rounds`, each moves nearer to the middle of the cells that are closest to it.
std::vector<int> spreadOut(const Board& board, std::span<const int> cells, int count, int rounds,
                           std::span<const HexTransform> transforms, std::uint32_t seed);

/// The open cells that pass `test`, in pieces that hang together.
std::vector<std::vector<int>> piecesWhere(const Board& board, const std::function<bool(int)>& test);

}  // namespace hexmap
