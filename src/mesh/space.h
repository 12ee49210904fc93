#pragma once

#include <glm/glm.hpp>

#include "map/map.h"

// Cameras, rays and boxes use world coordinates in hex radii: x east, y up, z south.

namespace hexmap {

/// Projects a 3D point onto the ground plane, giving its x and z.
inline glm::dvec2 planOf(glm::dvec3 point) { return {point.x, point.z}; }

struct Ray {
  glm::dvec3 origin;
  glm::dvec3 direction;  ///< The ray's direction, as a unit vector.

  [[nodiscard]] glm::dvec3 at(double distance) const { return origin + (direction * distance); }
};

struct Box {
  glm::dvec3 min;
  glm::dvec3 max;

  [[nodiscard]] glm::dvec3 centre() const { return (min + max) / 2.0; }
  [[nodiscard]] Box movedEast(double length) const {
    return {min + glm::dvec3(length, 0, 0), max + glm::dvec3(length, 0, 0)};
  }
  /// Returns one of the box's eight corners, for an `index` from 0 to 7.
  [[nodiscard]] glm::dvec3 corner(int index) const {
    return {(index & 1) != 0 ? max.x : min.x, (index & 2) != 0 ? max.y : min.y, (index & 4) != 0 ? max.z : min.z};
  }
};

/// A wrapping map is drawn several times side by side, and each copy is called a lap. This returns the numbers of the
/// laps that are drawn, nearest first.
inline std::span<const int> lapsOf(const GridShape& shape) {
  static constexpr std::array kLaps{0, 1, -1, 2, -2, 3, -3};
  return std::span(kLaps).first(shape.wrap ? kLaps.size() : 1);
}

/// Returns the world position of the centre of a cell's ground, or of the water, bridge or roof over it. The cell may
/// lie in any repeat of a wrapping map.
glm::dvec3 topOf(const Map& map, Offset cell);

/// Returns the cell that contains a point on the ground, allowing for the map's irregularity. The cell may lie off the
/// map, or in another repeat of a wrapping map.
Offset cellUnder(const Map& map, glm::dvec2 place);

/// Returns an upper bound, in hex radii, on the height of the ground, water and props in the cells that `extent`
/// summarises.
double ceilingOf(const Map& map, const CellSummary& extent);

/// Returns a bounding box of all that is drawn for `rect`.
Box boundsOf(const Map& map, CellRect rect);

/// Returns a bounding box of the whole map, including every drawn repeat of a wrapping map.
Box boundsOfLaps(const Map& map);

/// Returns a rectangle of all cells, on the map or off it, whose hexagons touch the box with corners `a` and `b`.
CellRect cellsUnder(Layout layout, glm::dvec2 a, glm::dvec2 b);

/// Returns an upper bound on the height of everything within `reach` hex radii of `place`. Off the map, the result is
/// far below any ground.
double groundCeiling(const Map& map, glm::dvec2 place, double reach);

}  // namespace hexmap
