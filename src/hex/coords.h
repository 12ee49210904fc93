#pragma once

#include <array>
#include <compare>
#include <cstdint>

namespace hexmap {

enum class Orientation : std::uint8_t { kPointy, kFlat };

/// Whether the odd or the even rows of a pointy-top hex grid are shifted east by half a cell. A flat-top grid has its
/// columns shifted south instead.
enum class Stagger : std::uint8_t { kOdd, kEven };

struct Layout {
  Orientation orientation = Orientation::kPointy;
  Stagger stagger = Stagger::kOdd;

  [[nodiscard]] constexpr bool pointy() const { return orientation == Orientation::kPointy; }
  bool operator==(const Layout&) const = default;
};

/// The column and row of a cell, as files and users give them. Row 0 is the north edge and column 0 the west edge.
struct Offset {
  int col = 0;
  int row = 0;
  auto operator<=>(const Offset&) const = default;
};

/// The axial coordinates of a hex, or of a step between hexes. `q` counts steps in hex direction 1 and `r` in direction
/// 2, for both pointy-top and flat-top hexes, so rotations, reflections and lines do not depend on the grid's layout.
struct Axial {
  int q = 0;
  int r = 0;
  auto operator<=>(const Axial&) const = default;
};

constexpr Axial operator+(Axial a, Axial b) { return {a.q + b.q, a.r + b.r}; }
constexpr Axial operator-(Axial a, Axial b) { return {a.q - b.q, a.r - b.r}; }

/// The six directions to a hex's neighbours are numbered clockwise from 0, which is north-east for pointy-top hexes and
/// north for flat-top ones. The edge that faces direction d runs from corner d to corner d + 1.
inline constexpr int kDirections = 6;
inline constexpr std::array<Axial, kDirections> kSteps{{{1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}}};

/// Returns the direction or corner that lies `sixths` of a turn clockwise from `direction`. `sixths` may be negative.
constexpr int turned(int direction, int sixths) {
  return (((direction + sixths) % kDirections) + kDirections) % kDirections;
}
constexpr int opposite(int direction) { return turned(direction, 3); }

/// Returns 1 if this row of pointy hexes or column of flat hexes is shifted by half a cell, and otherwise 0.
constexpr int shiftOf(Layout layout, int line) { return (line & 1) ^ (layout.stagger == Stagger::kEven ? 1 : 0); }

constexpr Axial toAxial(Layout layout, Offset cell) {
  const int line = layout.pointy() ? cell.row : cell.col;
  const int back = (line - shiftOf(layout, line) + shiftOf(layout, 0)) / 2;
  return layout.pointy() ? Axial{cell.col - back, cell.row} : Axial{back - cell.row, cell.col - back + cell.row};
}

constexpr Offset toOffset(Layout layout, Axial cell) {
  const int line = layout.pointy() ? cell.r : cell.q + cell.r;
  const int back = (line - shiftOf(layout, line) + shiftOf(layout, 0)) / 2;
  return layout.pointy() ? Offset{cell.q + back, line} : Offset{line, back - cell.q};
}

/// Returns the adjacent cell in a direction. That cell may lie off the map.
constexpr Offset neighbour(Layout layout, Offset cell, int direction) {
  return toOffset(layout, toAxial(layout, cell) + kSteps[direction]);
}

}  // namespace hexmap
