#pragma once

#include "map/cell_rect.h"
#include "map/map.h"
#include "mesh/landscape/masonry.h"
#include "mesh/mesh.h"
#include "mesh/props/props.h"

namespace hexmap {

/// Records how many vertices, props and indices one mesh builder made for one cell.
struct CellMeshCounts {
  std::uint8_t mesher;
  std::uint8_t slot;
  std::uint16_t items;  ///< The number of vertices, or of props.
  std::uint16_t indices;

  bool operator==(const CellMeshCounts&) const = default;
};

/// The water, roads, bridges, buildings and props of a rectangle of cells, in full detail.
struct Scenery {
  Mesh water;  ///< The mesh of lakes and then rivers. Its vertices hold `WaterVertexData` in place of a colour.
  Mesh roads;
  Mesh banks;  ///< The gravel along river banks. It is drawn with the road shader, and is not exported.
  BridgeAndBuildingMeshes masonry;
  Props props;
  int lakeIndices = 0;
  /// The size of each cell's geometry, in build order. It lets an edit reuse the geometry of the cells that did not
  /// change.
  std::vector<CellMeshCounts> outputs;

  [[nodiscard]] std::size_t bytes() const;
  bool operator==(const Scenery&) const = default;
};

/// Builds the water, roads, bridges, buildings and props of `rect`, which must lie on the map and be at most a chunk
/// wide and high. Cells of bare ground cost nothing.
Scenery buildScenery(const Map& map, CellRect rect);

/// Returns the same as `buildScenery` for a `rect` within one chunk, but copies the cells outside `outdated` from the
/// `earlier` scenery of that rectangle. `outdated` must cover each changed cell and its neighbours.
Scenery rebuildScenery(const Map& map, CellRect rect, const Scenery& earlier, CellRect outdated);

/// Estimates how many triangles the scenery and the river channels of `rect` take.
int expectedSceneryTriangles(const Map& map, CellRect rect, bool detailedProps);

}  // namespace hexmap
