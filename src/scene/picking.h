#pragma once

#include <optional>

#include "mesh/space.h"

namespace hexmap {

struct Pick {
  Offset cell;  ///< This cell's hexagon holds the point, so each half of a cliff belongs to the cell at that end.
  glm::dvec3 point;
  int lap = 0;  ///< On a wrapped map, this is the number of the copy that was hit.
};

/// Returns where `ray` first hits the map in full detail: ground, skirt, water or a prop. It triangulates the few cells
/// that it needs, so the result is exact at any level of detail.
std::optional<Pick> pick(const Map& map, const Ray& ray);

/// Returns the height of the bare ground at a place, under any water, deck or prop, or nothing off the map.
std::optional<double> groundHeightAt(const Map& map, glm::dvec2 place);

}  // namespace hexmap
