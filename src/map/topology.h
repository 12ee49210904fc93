#pragma once

#include <optional>

#include "map/cell.h"
#include "map/chunk_tree.h"

namespace hexmap {

/// Says which cells of a map exist and which are neighbours. Meshing, editing tools, the world generator and
/// pathfinding all use it, so that they cannot disagree about where the map ends.
class Topology {
 public:
  using Cells = ChunkTree<HexCell, CellSummary>;

  /// `holes` says which cells are cut out of the map, and must outlive the topology. If it is null, every cell exists.
  explicit Topology(GridShape shape, const Cells* holes = nullptr) : shape_(shape), holes_(holes) {}

  [[nodiscard]] const GridShape& shape() const { return shape_; }

  /// Whether a cell is on the map and not cut out. The coordinates are not wrapped first.
  [[nodiscard]] bool exists(Offset cell) const {
    return shape_.contains(cell) && (holes_ == nullptr || holes_->at(cell).absent == 0);
  }

  /// Whether every cell of `rect` exists and has all six neighbours. For a large rectangle, a cut-out cell nearby can
  /// also make this false.
  [[nodiscard]] bool inland(CellRect rect) const {
    const CellRect reach = grown(rect, 1);
    const CellRect inside = overlap(reach, shape_.bounds());
    return inside.height() == reach.height() && (shape_.wrap || inside.width() == reach.width()) &&
           (holes_ == nullptr || holes_->extentIn(reach).layers().absent == 0);
  }

  /// Wraps a position onto the map, and returns the cell there if it exists.
  [[nodiscard]] std::optional<Offset> find(Offset place) const {
    const Offset cell = shape_.wrapped(place);
    return exists(cell) ? std::optional(cell) : std::nullopt;
  }
  [[nodiscard]] std::optional<Offset> find(Axial place) const { return find(toOffset(shape_.layout, place)); }

  /// The neighbour of `from` in a direction, if that neighbour exists. `from` itself need not exist.
  [[nodiscard]] std::optional<Offset> next(Offset from, int direction) const {
    return find(toAxial(shape_.layout, from) + kSteps[direction]);
  }

  /// Calls `visit(direction, neighbour)` for each neighbour of the cell that exists.
  template <class Visit>
  void forEachNeighbour(Offset from, const Visit& visit) const {
    const Axial place = toAxial(shape_.layout, from);
    for (int direction = 0; direction < kDirections; ++direction) {
      if (const Offset cell = shape_.wrapped(toOffset(shape_.layout, place + kSteps[direction])); exists(cell))
        visit(direction, cell);
    }
  }

  /// Returns the direction, from 0 to 5, from a hex to an adjacent one. Neither needs to be on the map.
  [[nodiscard]] int directionTo(Offset from, Offset to) const;

  /// The distance between two cells in steps, ignoring obstacles. On a map that wraps, it takes the shorter way round.
  [[nodiscard]] int distanceBetween(Offset a, Offset b) const;

 private:
  GridShape shape_;
  const Cells* holes_;
};

}  // namespace hexmap
