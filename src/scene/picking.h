#pragma once

#include <optional>

#include "mesh/space.h"

namespace hexmap {

struct Pick {
  Offset cell;  ///< The one whose hexagon holds the point, so each half of a cliff belongs to the cell at that end.
  glm::dvec3 point;
  int lap = 0;  ///< Of the cell's place that was hit.
};

/// Where `ray` first meets the map in full detail: ground, skirt, water or a prop. It triangulates the few cells that
/// it needs, so it is exact whatever is being drawn.
std::optional<Pick> pick(const Map& map, const Ray& ray);

/// The height of the bare ground at a place, under any water, deck or prop. Nothing where there is none.
std::optional<double> groundHeightAt(const Map& map, glm::dvec2 place);

}  // namespace hexmap
