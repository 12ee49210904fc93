#pragma once

#include <glm/glm.hpp>

#include "map/map.h"

// Cameras, rays and boxes work in radii: x east, y up, z south.

namespace hexmap {

/// Returns the place on the ground under a point.
inline glm::dvec2 planOf(glm::dvec3 point) { return {point.x, point.z}; }

struct Ray {
  glm::dvec3 origin;
  glm::dvec3 direction;  ///< The direction is a unit vector.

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

/// A wrapped map is drawn several times side by side, and each copy is a lap. This returns the laps that are drawn,
/// nearest first.
inline std::span<const int> lapsOf(const GridShape& shape) {
  static constexpr std::array kLaps{0, 1, -1, 2, -2, 3, -3};
  return std::span(kLaps).first(shape.wrap ? kLaps.size() : 1);
}

/// Returns the middle of a cell's top, or of the water, the deck or the roof over it. The cell may be in any lap.
glm::dvec3 topOf(const Map& map, Offset cell);

/// Returns the cell that a place belongs to, once irregularity has moved the cells. The cell may lie off the map, or in
/// another lap.
Offset cellUnder(const Map& map, glm::dvec2 place);

/// Returns a height that no ground, water or prop passes in cells of that extent.
double ceilingOf(const Map& map, const CellSummary& extent);

/// Returns a bounding box of all that is drawn for `rect`.
Box boundsOf(const Map& map, CellRect rect);

/// Returns a bounding box of every lap that is drawn.
Box boundsOfLaps(const Map& map);

/// Returns a rectangle with every cell, on the map or off it, whose hexagon touches the box between two places.
CellRect cellsUnder(Layout layout, glm::dvec2 a, glm::dvec2 b);

/// Returns a height that nothing within `reach` of `place` passes. Where there is no map, it is far below any ground.
double groundCeiling(const Map& map, glm::dvec2 place, double reach);

}  // namespace hexmap
