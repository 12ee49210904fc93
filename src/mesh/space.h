#pragma once

#include <glm/glm.hpp>

#include "map/map.h"

// Cameras, rays and boxes work in radii: x east, y up, z south.

namespace hexmap {

/// The place on the ground under a point.
inline glm::dvec2 planOf(glm::dvec3 point) { return {point.x, point.z}; }

struct Ray {
  glm::dvec3 origin;
  glm::dvec3 direction;  ///< Of length 1.

  [[nodiscard]] glm::dvec3 at(double distance) const { return origin + (direction * distance); }
};

struct Box {
  glm::dvec3 min;
  glm::dvec3 max;

  [[nodiscard]] glm::dvec3 centre() const { return (min + max) / 2.0; }
  [[nodiscard]] Box movedEast(double length) const {
    return {min + glm::dvec3(length, 0, 0), max + glm::dvec3(length, 0, 0)};
  }
  /// `index` is 0 to 7.
  [[nodiscard]] glm::dvec3 corner(int index) const {
    return {(index & 1) != 0 ? max.x : min.x, (index & 2) != 0 ? max.y : min.y, (index & 4) != 0 ? max.z : min.z};
  }
};

/// The laps that are drawn: 0, and of a map that wraps some more on each side, nearest first.
inline std::span<const int> lapsOf(const GridShape& shape) {
  static constexpr std::array kLaps{0, 1, -1, 2, -2, 3, -3};
  return std::span(kLaps).first(shape.wrap ? kLaps.size() : 1);
}

/// The middle of a cell's top, or of the water, the deck or the roof over it. It may be in any lap.
glm::dvec3 topOf(const Map& map, Offset cell);

/// The cell that a place belongs to, once irregularity has moved the cells. It may lie off the map, or in another lap.
Offset cellUnder(const Map& map, glm::dvec2 place);

/// A height that nothing in those cells passes: ground, water or prop.
double ceilingOf(const Map& map, const Extent& extent);

/// Holds all that is drawn for `rect`.
Box boundsOf(const Map& map, CellRect rect);

/// Holds all of every lap that is drawn.
Box boundsOfLaps(const Map& map);

/// Holds every cell, on the map or off it, whose hexagon touches the rectangle between two places.
CellRect cellsUnder(Layout layout, glm::dvec2 a, glm::dvec2 b);

/// A height that anything within `reach` of `place` does not pass. Far below any ground where there is no map.
double groundCeiling(const Map& map, glm::dvec2 place, double reach);

}  // namespace hexmap
