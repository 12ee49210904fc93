#pragma once

#include "map/cell_rect.h"
#include "map/map.h"
#include "mesh/landscape/masonry.h"
#include "mesh/mesh.h"
#include "mesh/props/props.h"

namespace hexmap {

/// Records how many vertices, props and indices one mesher made for one cell.
struct CellMeshCounts {
  std::uint8_t mesher;
  std::uint8_t slot;
  std::uint16_t items;  ///< The number of vertices, or of props.
  std::uint16_t indices;

  bool operator==(const CellMeshCounts&) const = default;
};

/// The water, roads, bridges, buildings and props of a rectangle of cells, in full detail.
struct Scenery {
  Mesh water;  ///< The vertices hold `WaterData`. The lakes come first, and then the rivers.
  Mesh roads;
  Mesh banks;  ///< The shingle along rivers is drawn as roads are, and is not exported.
  MasonryMeshes masonry;
  Props props;
  int lakeIndices = 0;
  /// These counts, in the order of meshing, let an edit reuse the meshes of the cells that it did not touch.
  std::vector<CellMeshCounts> outputs;

  [[nodiscard]] std::size_t bytes() const;
  bool operator==(const Scenery&) const = default;
};

/// Builds the scenery of `rect`, which has the same limits as for `triangulate`. Bare ground costs nothing.
Scenery buildScenery(const Map& map, CellRect rect);

/// Gives what `buildScenery` gives for a `rect` in one chunk, but copies all that lies outside `outdated` from the
/// `earlier` scenery of that rectangle. A change to a cell outdates that cell and its neighbours.
Scenery rebuildScenery(const Map& map, CellRect rect, const Scenery& earlier, CellRect outdated);

/// Estimates how many triangles the scenery and the river channels of `rect` take.
int expectedSceneryTriangles(const Map& map, CellRect rect, bool detailedProps);

}  // namespace hexmap
