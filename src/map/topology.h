#pragma once

#include <optional>

#include "base/result.h"
#include "hex/coords.h"
#include "map/cell_rect.h"

namespace hexmap {

inline constexpr int kMaxMapSide = 4096;

/// Refuses a size that no map may have, with the size and the limit.
Result<> checkMapSize(std::int64_t width, std::int64_t height);

/// The rectangle in which cells are stored and named.
struct GridShape {
  int width = 1;
  int height = 1;
  Layout layout;

  [[nodiscard]] constexpr CellRect bounds() const { return {{0, 0}, {width, height}}; }
  [[nodiscard]] constexpr bool contains(Offset cell) const { return bounds().contains(cell); }
  bool operator==(const GridShape&) const = default;
};

/// Which cells exist, and which are neighbours. Meshers, tools, the generator and searches all ask here, so that they
/// cannot disagree about where the map ends.
class Topology {
 public:
  constexpr explicit Topology(GridShape shape) : shape_(shape) {}

  [[nodiscard]] constexpr bool exists(Offset cell) const { return shape_.contains(cell); }
  /// Whether all of `rect` and all of their neighbours exist.
  [[nodiscard]] constexpr bool inland(CellRect rect) const {
    return overlap(grown(rect, 1), shape_.bounds()) == grown(rect, 1);
  }

  /// The cell at a place, if there is one.
  [[nodiscard]] constexpr std::optional<Offset> find(Axial place) const {
    const Offset cell = toOffset(shape_.layout, place);
    return exists(cell) ? std::optional(cell) : std::nullopt;
  }
  /// The cell beyond an edge, if there is one. `from` itself need not exist.
  [[nodiscard]] constexpr std::optional<Offset> next(Offset from, int direction) const {
    return find(toAxial(shape_.layout, from) + kSteps[direction]);
  }
  /// Calls `visit(direction, neighbour)` for those that exist.
  template <class Visit>
  constexpr void forEachNeighbour(Offset from, const Visit& visit) const {
    const Axial place = toAxial(shape_.layout, from);
    for (int direction = 0; direction < kDirections; ++direction) {
      if (const Offset cell = toOffset(shape_.layout, place + kSteps[direction]); exists(cell)) visit(direction, cell);
    }
  }
  /// From a cell to its neighbour. Neither need exist.
  [[nodiscard]] int directionTo(Offset from, Offset to) const;

 private:
  GridShape shape_;
};

}  // namespace hexmap
