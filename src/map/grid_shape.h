#pragma once

#include "base/result.h"
#include "hex/plane.h"
#include "map/cell_rect.h"

namespace hexmap {

inline constexpr int kMaxMapSide = 4096;

/// Checks that a map's width and height are allowed. The error message gives the size and the limit.
Result<> checkMapSize(std::int64_t width, std::int64_t height);

/// Integer division that rounds toward negative infinity. `divisor` must be above 0.
constexpr int floorOfQuotient(int value, int divisor) { return (value / divisor) - (value % divisor < 0 ? 1 : 0); }

/// The size and hex layout of a map. A map that wraps repeats endlessly from west to east. Each repeat is called a lap,
/// and a cell has one position in every lap.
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
  /// On a map that wraps east to west, brings a position's column into range. The row may still lie off the map.
  [[nodiscard]] constexpr Offset wrapped(Offset place) const { return {place.col - (lapOf(place) * width), place.row}; }
  /// The cell of the map that is nearest to a position, which may lie off the map.
  [[nodiscard]] constexpr Offset nearestTo(Offset place) const { return clamped(wrapped(place), bounds()); }
  /// A map that wraps repeats from west to east. Returns the repeat of `cell` nearest to `from`, preferring the western
  /// one in a tie.
  [[nodiscard]] constexpr Offset placeNear(Offset cell, Offset from) const {
    if (!wrap) return cell;
    return {cell.col - (floorOfQuotient(halfColumns(from, cell) + width, 2 * width) * width), cell.row};
  }
  /// How far east `to` lies of `from`, in halves of a column.
  [[nodiscard]] constexpr int halfColumns(Offset from, Offset to) const {
    return (2 * (to.col - from.col)) + (layout.pointy() ? shiftOf(layout, to.row) - shiftOf(layout, from.row) : 0);
  }

  bool operator==(const GridShape&) const = default;
};

/// The width of the map in hex radii, which is the distance after which a wrapping map repeats.
inline double lapWidth(const GridShape& shape) { return shape.width * cellPitch(shape.layout).x; }

/// Fails if a map's size is not allowed, or if the map wraps and its east and west edges would not fit together.
Result<> checkShape(const GridShape& shape);

/// Wraps and clips `rect` to the map, and calls `visit` for each of the one or two rectangles that result.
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
