#pragma once

#include <optional>

#include "map/cell.h"
#include "map/chunk_tree.h"

namespace hexmap {

/// Which cells exist, and which are neighbours. Meshers, tools, the generator and searches all ask here, so that they
/// cannot disagree about where the map ends.
class Topology {
 public:
  using Cells = ChunkTree<HexCell, Extent>;

  /// Without `holes`, no cell is absent. They must outlive it.
  explicit Topology(GridShape shape, const Cells* holes = nullptr) : shape_(shape), holes_(holes) {}

  [[nodiscard]] const GridShape& shape() const { return shape_; }

  /// Goes by the name of a cell, so a place in another lap does not exist.
  [[nodiscard]] bool exists(Offset cell) const {
    return shape_.contains(cell) && (holes_ == nullptr || holes_->at(cell).absent == 0);
  }

  /// Whether there are cells at all of `rect` and at all of their neighbours. For more than a few cells it may say no
  /// because of a hole nearby.
  [[nodiscard]] bool inland(CellRect rect) const {
    const CellRect reach = grown(rect, 1);
    const CellRect inside = overlap(reach, shape_.bounds());
    return inside.height() == reach.height() && (shape_.wrap || inside.width() == reach.width()) &&
           (holes_ == nullptr || holes_->extentIn(reach).layers().absent == 0);
  }

  /// The cell at a place, if there is one.
  [[nodiscard]] std::optional<Offset> find(Offset place) const {
    const Offset cell = shape_.wrapped(place);
    return exists(cell) ? std::optional(cell) : std::nullopt;
  }
  [[nodiscard]] std::optional<Offset> find(Axial place) const { return find(toOffset(shape_.layout, place)); }

  /// The cell beyond an edge, if there is one. `from` itself need not exist.
  [[nodiscard]] std::optional<Offset> next(Offset from, int direction) const {
    return find(toAxial(shape_.layout, from) + kSteps[direction]);
  }

  /// Calls `visit(direction, neighbour)` for those that exist.
  template <class Visit>
  void forEachNeighbour(Offset from, const Visit& visit) const {
    const Axial place = toAxial(shape_.layout, from);
    for (int direction = 0; direction < kDirections; ++direction) {
      if (const Offset cell = shape_.wrapped(toOffset(shape_.layout, place + kSteps[direction])); exists(cell))
        visit(direction, cell);
    }
  }

  /// From a place to the one beside it. Neither need hold a cell.
  [[nodiscard]] int directionTo(Offset from, Offset to) const;

  /// In steps, the shorter way round, whatever lies between.
  [[nodiscard]] int distanceBetween(Offset a, Offset b) const;

 private:
  GridShape shape_;
  const Cells* holes_;
};

}  // namespace hexmap
