#pragma once

#include "base/result.h"
#include "hex/plane.h"
#include "map/cell_rect.h"

namespace hexmap {

inline constexpr int kMaxMapSide = 4096;

/// Refuses a size that no map may have, with the size and the limit.
Result<> checkMapSize(std::int64_t width, std::int64_t height);

/// Rounds down, for a `divisor` above 0.
constexpr int floorOfQuotient(int value, int divisor) { return (value / divisor) - (value % divisor < 0 ? 1 : 0); }

/// The rectangle in which cells are stored and named. If it wraps, the plane is covered with *laps* of it from west to
/// east, and each cell has a place in every lap.
struct GridShape {
  int width = 1;
  int height = 1;
  Layout layout;
  bool wrap = false;

  [[nodiscard]] constexpr CellRect bounds() const { return {{0, 0}, {width, height}}; }
  [[nodiscard]] constexpr bool contains(Offset cell) const { return bounds().contains(cell); }

  [[nodiscard]] constexpr int lapOf(Offset place) const {
    return !wrap || (place.col >= 0 && place.col < width) ? 0 : floorOfQuotient(place.col, width);
  }
  /// The name of the cell at a place, which may lie off the map.
  [[nodiscard]] constexpr Offset wrapped(Offset place) const { return {place.col - (lapOf(place) * width), place.row}; }
  /// The cell of the rectangle that is nearest to a place.
  [[nodiscard]] constexpr Offset nearestTo(Offset place) const { return clamped(wrapped(place), bounds()); }
  /// Of the places of `cell`, the one nearest to `from`; of two, the western.
  [[nodiscard]] constexpr Offset placeNear(Offset cell, Offset from) const {
    if (!wrap) return cell;
    return {cell.col - (floorOfQuotient(halfColumns(from, cell) + width, 2 * width) * width), cell.row};
  }
  /// How far east one place lies of another.
  [[nodiscard]] constexpr int halfColumns(Offset from, Offset to) const {
    return (2 * (to.col - from.col)) + (layout.pointy() ? shiftOf(layout, to.row) - shiftOf(layout, from.row) : 0);
  }

  bool operator==(const GridShape&) const = default;
};

/// In radii.
inline double lapWidth(const GridShape& shape) { return shape.width * cellPitch(shape.layout).x; }

/// Also refuses a wrap that would not join.
Result<> checkShape(const GridShape& shape);

/// Visits the rectangles of the map, at most two and none empty, that hold the cells at the places of `rect`.
template <class Visit>
constexpr void forEachPartOnMap(const GridShape& shape, CellRect rect, const Visit& visit) {
  const auto visitLap = [&](int lap) {
    const int shift = lap * shape.width;
    const CellRect part =
        overlap({{rect.begin.col - shift, rect.begin.row}, {rect.end.col - shift, rect.end.row}}, shape.bounds());
    if (!part.empty()) visit(part);
  };
  if (shape.wrap) rect.end.col = std::min(rect.end.col, rect.begin.col + shape.width);
  visitLap(shape.lapOf(rect.begin));
  if (shape.wrap) visitLap(shape.lapOf(rect.begin) + 1);
}

}  // namespace hexmap
