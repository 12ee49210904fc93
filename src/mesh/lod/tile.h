#pragma once

#include <compare>
#include <vector>

#include "mesh/landscape/scenery.h"
#include "mesh/lod/shades.h"

namespace hexmap {

/// A terrain tile: a square of the map at one level of detail.
///
/// | Level | Cells across | Ground |
/// | 0 | 16 | in full |
/// | 1 | 16 | slopes without their terraces |
/// | 2 | 32 | a vertex per cell |
/// | 3 to 9 | 64 to 4096 | a vertex per 2 to 128 cells |
struct LodTile {
  static constexpr int kTerraced = 0;
  static constexpr int kPlain = 1;
  static constexpr int kFirstCoarse = 2;

  int level = 0;
  Offset place;  ///< The tile's column and row, counted in tiles of its own level of detail.

  /// Returns the tile's width in cells.
  [[nodiscard]] constexpr int side() const { return kChunkSide << std::max(0, level - kPlain); }
  /// Returns the number of cells from one vertex of a coarse tile to the next.
  [[nodiscard]] constexpr int stride() const { return 1 << std::max(0, level - kFirstCoarse); }
  /// Returns how many cells outside the tile a cell can lie and still affect the tile's mesh.
  [[nodiscard]] constexpr int reach() const { return level < kFirstCoarse ? ShadingTextures::kReach : stride(); }
  /// Returns how many cells outside a terrain tile a hole in the map can lie and still affect it. The curtain that
  /// hides cracks between tiles avoids holes, and searches for them by whole chunks or pages of the grid.
  [[nodiscard]] constexpr int reachOfHoles() const {
    return (3 * stride()) + (2 * side() < HexGrid::kPageSide ? kChunkSide : HexGrid::kPageSide);
  }

  auto operator<=>(const LodTile&) const = default;
};

/// Returns the root of the level-of-detail quadtree, which is the tile that covers the whole map.
LodTile rootTile(const GridShape& shape);

LodTile parentOf(LodTile tile);

/// Returns a tile's children at the next finer level of detail, without those that are off the map.
std::vector<LodTile> childrenOf(LodTile tile, const GridShape& shape);

CellRect cellsOf(LodTile tile, const GridShape& shape);

/// The meshes of one terrain tile, ready to draw. `mesh` holds the ground, and then the soil wall at the map's edge.
struct LodTileMesh {
  LodTile tile;
  Mesh mesh;
  int groundIndices = 0;
  bool nearHoles = false;  ///< Whether the tile is near a hole in the map, which `seamOf` must avoid.

  Scenery scenery;  ///< Empty for a low-detail tile, which shows its scenery only in the colours of its ground.

  // The members below stay empty for low-detail tiles, and for maps in the plain style.
  /// A copy of the ground's cliff triangles, in the colour of the ground above them. A vertex's alpha byte is how many
  /// elevation levels under the cliff's top it lies.
  Mesh cliffs;
  ShadingTextures shades;
  Props litter;
  bool submerged = false;  ///< Whether one flat sheet of water covers all of the tile's ground.

  [[nodiscard]] std::size_t bytes() const {
    return mesh.bytes() + scenery.bytes() + cliffs.bytes() + shades.bytes() + (litter.size() * sizeof(Prop));
  }
  bool operator==(const LodTileMesh&) const = default;
};

LodTileMesh buildTile(const Map& map, LodTile tile);
/// Returns the same as `buildTile`, but faster, by reusing the scenery of `earlier` outside `outdated`. That rectangle
/// must cover each changed cell and its neighbours.
LodTileMesh rebuildTile(const Map& map, const LodTileMesh& earlier, CellRect outdated);

}  // namespace hexmap
