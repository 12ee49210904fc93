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
  Offset place;  ///< Counted in tiles of this level.

  /// In cells.
  [[nodiscard]] constexpr int side() const { return kChunkSide << std::max(0, level - kPlain); }
  /// The cells from one vertex of a coarse tile to the next.
  [[nodiscard]] constexpr int stride() const { return 1 << std::max(0, level - kFirstCoarse); }
  /// How far outside the tile a cell can lie and still affect its mesh.
  [[nodiscard]] constexpr int reach() const { return level < kFirstCoarse ? Shades::kReach : stride(); }
  /// The same for whether it is absent. The seam keeps clear of holes, and looks for them by whole chunks or pages.
  [[nodiscard]] constexpr int reachOfHoles() const {
    return (3 * stride()) + (2 * side() < HexGrid::kPageSide ? kChunkSide : HexGrid::kPageSide);
  }

  auto operator<=>(const Tile&) const = default;
};

/// The one tile that covers the map.
Tile rootTile(const GridShape& shape);

Tile parentOf(Tile tile);

/// The tiles of the next finer level that lie on the map.
std::vector<Tile> childrenOf(Tile tile, const GridShape& shape);

CellRect cellsOf(Tile tile, const GridShape& shape);

/// A tile, ready to draw. The indices hold the ground, and then the skirt.
struct TileMesh {
  Tile tile;
  Mesh mesh;
  int groundIndices = 0;
  bool nearHoles = false;  ///< For `seamOf`.

  Scenery scenery;  ///< Coarse tiles have none: it is in their colours.

  // The plain style has none of these either.
  /// The ground's cliffs again, in the colour of their top. The fourth byte is how many levels under that a vertex is.
  Mesh cliffs;
  Shades shades;
  Props litter;
  bool submerged = false;  ///< One level sheet of water hides all of its ground.

  [[nodiscard]] std::size_t bytes() const {
    return mesh.bytes() + scenery.bytes() + cliffs.bytes() + shades.bytes() + (litter.size() * sizeof(Prop));
  }
  bool operator==(const TileMesh&) const = default;
};

TileMesh buildTile(const Map& map, Tile tile);
/// The same result for the tile of `earlier`, sooner. `outdated` is as for `rebuildScenery`.
TileMesh rebuildTile(const Map& map, const TileMesh& earlier, CellRect outdated);

}  // namespace hexmap
