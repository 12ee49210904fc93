#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "map/cell_set.h"
#include "mesh/lod/tile.h"
#include "scene/quality.h"
#include "scene/view.h"

namespace hexmap {

using TileMeshes = std::vector<std::shared_ptr<const TileMesh>>;

/// What is drawn on the ground besides its own colours.
struct Overlays {
  bool grid = false;
  Shared<CellSet> selection;
  Shared<CellSet> cursor;  ///< The cells that the tool will change.
  std::optional<Colour> cursorTint;
  double waterTime = 0;  ///< In seconds. Water stands still while this does.
  double lineWidth = 1;  ///< Of the grid, in pixels.

  bool operator==(const Overlays&) const = default;
};

/// Everything that the renderer needs for one picture.
struct Scene {
  Map map;
  View view;
  Quality quality = kFastQuality;
  TileMeshes tiles;  ///< Nearest first.
  Overlays overlays;
  std::optional<Colour> background;  ///< Plain, instead of the sky; there is then no haze either.
};

/// What a picture cost.
struct DrawCounts {
  int calls = 0;
  int triangles = 0;

  void add(int drawn) { *this = {calls + 1, triangles + drawn}; }
};

inline Box boundsOf(const Map& map, const TileMesh& tile) {
  return boundsOf(map, cellsOf(tile.tile, map.grid.shape()));
}

/// Builds `tiles` on all cores.
TileMeshes buildTiles(const Map& map, std::span<const Tile> tiles);

}  // namespace hexmap
