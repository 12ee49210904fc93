#pragma once

#include "map/cell_rect.h"
#include "map/map.h"
#include "mesh/landscape/works.h"
#include "mesh/mesh.h"
#include "mesh/props/props.h"

namespace hexmap {

/// How much one of the meshers made of one cell.
struct Yield {
  std::uint8_t mesher;
  std::uint8_t slot;
  std::uint16_t items;  ///< Vertices or props.
  std::uint16_t indices;

  bool operator==(const Yield&) const = default;
};

/// All that lies on the ground of a rectangle, in full detail.
struct Scenery {
  Mesh water;  ///< Its vertices hold `WaterData`. The lakes come first, and then the rivers.
  Mesh roads;
  Mesh banks;  ///< Drawn as roads are. They only dress the view.
  Works works;
  Props props;
  int lakeIndices = 0;
  std::vector<Yield> yields;  ///< In the order of making, and none empty. They let an edit keep the other cells' parts.

  [[nodiscard]] std::size_t bytes() const;
  bool operator==(const Scenery&) const = default;
};

/// `rect` is as for `triangulate`, and so is what the result depends on. Where there is nothing, this costs nothing.
Scenery buildScenery(const Map& map, CellRect rect);

/// The same result, for a `rect` in one chunk, with all that lies outside `outdated` copied from its `earlier` scenery.
/// A change to a cell outdates it and its neighbours.
Scenery rebuildScenery(const Map& map, CellRect rect, const Scenery& earlier, CellRect outdated);

/// About how many triangles the scenery and the channels of `rect` take.
int expectedSceneryTriangles(const Map& map, CellRect rect, bool detailedProps);

}  // namespace hexmap
