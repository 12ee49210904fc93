#pragma once

#include <optional>

#include "mesh/space.h"

namespace hexmap {

struct MapRayHit {
  /// The cell whose hexagon contains the hit point, seen from above. The upper half of a cliff thus belongs to the
  /// higher cell, and the lower half to the lower cell.
  Offset cell;
  glm::dvec3 point;
  int lap = 0;  ///< On a map that wraps around, which repeat of the map the ray hit. 0 is the original.
};

/// Returns where `ray` first hits the map: its ground, its side walls, water or a model such as a tree. It triangulates
/// the few cells that it needs in full detail, so the result does not depend on the level of detail on screen.
std::optional<MapRayHit> pick(const Map& map, const Ray& ray);

/// Returns the height of the ground at a horizontal world position, ignoring water, bridges and models. Returns nothing
/// outside the map.
std::optional<double> groundHeightAt(const Map& map, glm::dvec2 place);

}  // namespace hexmap
