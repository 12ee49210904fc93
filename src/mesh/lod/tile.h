#pragma once

#include <compare>
#include <vector>

#include "mesh/landscape/scenery.h"
#include "mesh/lod/shades.h"

namespace hexmap {

/// A square of the map at one level of detail.
///
/// | Level | Cells across | Ground |
/// | 0 | 16 | in full |
/// | 1 | 16 | slopes without their terraces |
/// | 2 | 32 | a vertex per cell |
/// | 3 to 9 | 64 to 4096 | a vertex per 2 to 128 cells |
struct Tile {
  static constexpr int kTerraced = 0;
  static constexpr int kPlain = 1;
  static constexpr int kFirstCoarse = 2;

  int level = 0;
  Offset place;  ///< The position is counted in tiles of this level.

  /// Returns the tile's width in cells.
  [[nodiscard]] constexpr int side() const { return kChunkSide << std::max(0, level - kPlain); }
  /// Returns the number of cells from one vertex of a coarse tile to the next.
  [[nodiscard]] constexpr int stride() const { return 1 << std::max(0, level - kFirstCoarse); }
  /// Returns how many cells outside the tile a cell can lie and still affect the tile's mesh.
  [[nodiscard]] constexpr int reach() const { return level < kFirstCoarse ? ShadingTextures::kReach : stride(); }
  /// Returns how far outside the tile a hole can lie and still affect it. The curtain under the tile keeps clear of
  /// holes, and looks for them by whole chunks or pages.
  [[nodiscard]] constexpr int reachOfHoles() const {
    return (3 * stride()) + (2 * side() < HexGrid::kPageSide ? kChunkSide : HexGrid::kPageSide);
  }

  auto operator<=>(const Tile&) const = default;
};

/// Returns the one tile that covers the whole map.
Tile rootTile(const GridShape& shape);

Tile parentOf(Tile tile);

/// Returns the tiles of the next finer level that lie on the map.
std::vector<Tile> childrenOf(Tile tile, const GridShape& shape);

CellRect cellsOf(Tile tile, const GridShape& shape);

/// The meshes of one tile, ready to draw. The indices of `mesh` hold the ground, and then the skirt.
struct TileMesh {
  Tile tile;
  Mesh mesh;
  int groundIndices = 0;
  bool nearHoles = false;  ///< The tile lies near a hole in the map, which `seamOf` must keep clear of.

  Scenery scenery;  ///< A coarse tile has no scenery, but shows it in the colours of its ground.

  // Neither coarse tiles nor the plain style have the members below.
  /// This mesh repeats the ground's cliffs in the colour of their top. The fourth byte of a vertex is how many levels
  /// under that top it lies.
  Mesh cliffs;
  ShadingTextures shades;
  Props litter;
  bool submerged = false;  ///< One level sheet of water hides all of the tile's ground.

  [[nodiscard]] std::size_t bytes() const {
    return mesh.bytes() + scenery.bytes() + cliffs.bytes() + shades.bytes() + (litter.size() * sizeof(Prop));
  }
  bool operator==(const TileMesh&) const = default;
};

TileMesh buildTile(const Map& map, Tile tile);
/// Gives what `buildTile` gives for the tile of `earlier`, but sooner. `outdated` is as for `rebuildScenery`.
TileMesh rebuildTile(const Map& map, const TileMesh& earlier, CellRect outdated);

}  // namespace hexmap
