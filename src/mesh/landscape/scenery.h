#pragma once

#include "map/cell_rect.h"
#include "map/map.h"
#include "mesh/landscape/works.h"
#include "mesh/mesh.h"
#include "mesh/props/props.h"

namespace hexmap {

/// All that lies on the ground of a rectangle, in full detail.
struct Scenery {
  Mesh water;  ///< Its vertices hold `WaterData`. The lakes come first, and then the rivers.
  Mesh roads;
  Mesh banks;  ///< Drawn as roads are. They only dress the view.
  Works works;
  Props props;
  int lakeIndices = 0;

  [[nodiscard]] std::size_t bytes() const;
  bool operator==(const Scenery&) const = default;
};

/// `rect` is as for `triangulate`, and so is what the result depends on. Where there is nothing, this costs nothing.
Scenery buildScenery(const Map& map, CellRect rect);

/// About how many triangles the scenery and the channels of `rect` take.
int expectedSceneryTriangles(const Map& map, CellRect rect, bool detailedProps);

}  // namespace hexmap
