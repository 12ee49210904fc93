#pragma once

#include "mesh/props/props.h"

namespace hexmap {

/// All that lies on the ground of a rectangle, in full detail.
struct Scenery {
  Mesh water;  ///< Its vertices hold `WaterData`.
  Mesh roads;
  Props props;

  [[nodiscard]] std::size_t bytes() const { return water.bytes() + roads.bytes() + (props.size() * sizeof(Prop)); }
  bool operator==(const Scenery&) const = default;
};

/// `rect` is as for `triangulate`, and so is what the result depends on. Where there is nothing, this costs nothing.
Scenery buildScenery(const Map& map, CellRect rect);

/// About how many triangles the scenery and the channels of `rect` take.
int expectedSceneryTriangles(const Map& map, CellRect rect, bool detailedProps);

}  // namespace hexmap
