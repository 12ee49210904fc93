#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "map/cell_set.h"
#include "map/sprite.h"
#include "mesh/lod/tile.h"
#include "scene/quality.h"
#include "scene/view.h"

namespace hexmap {

using TileMeshes = std::vector<std::shared_ptr<const TileMesh>>;

/// A tile in one lap.
struct PlacedTile {
  std::shared_ptr<const TileMesh> mesh;
  int lap = 0;

  bool operator==(const PlacedTile&) const = default;
};
using PlacedTiles = std::vector<PlacedTile>;

/// What is drawn on the ground besides its own colours.
struct Overlays {
  bool grid = false;
  Shared<CellSet> selection;
  Shared<CellSet> cursor;  ///< The cells that the tool will change.
  std::optional<Colour> cursorTint;
  Shared<CellSet> reached;  ///< By a measure: in range, or in sight.
  Shared<CellSet> blocked;
  Shared<Fields> fields;  ///< Drawn in place of the map's own regions.
  bool veil = true;       ///< Over hidden cells. The fog of a players' map is always drawn.
  double waterTime = 0;   ///< In seconds. Water stands still while this does.
  bool arrows = false;    ///< That show which way rivers flow.
  double lineWidth = 1;   ///< Of the grid, in pixels.

  /// The picture of the map's underlay. Without it, that is not drawn.
  std::shared_ptr<const Sprite> underlay;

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
  bool transparent = false;          ///< Where the background is, which must then be black.
  /// It is to be read from above, so the ground is lit as if it were level, and nothing casts a shadow.
  bool plan = false;
  /// Props shrink away as cells get this narrow on screen, and the ground takes on their colour. See `horizonOf`.
  double horizon = 0;
  TileMeshes leaving;  ///< Replaced by coarse ones, but their props have not shrunk away yet.
};

/// Props have their full size where cells are this many times the horizon's width.
inline constexpr double kHorizonDepth = 1.5;

/// The furthest that the tilted lens spreads a pixel, in pixels. Without perspective there is no blur.
inline double blurPixels(const Scene& scene) {
  const double height = scene.view.pixels.y * scene.view.wholeScale.y;
  return scene.view.orthographic || scene.map.look.plain ? 0 : std::min(0.014 * height * scene.map.look.blur, 128.0);
}

/// What a picture cost.
struct DrawCounts {
  int calls = 0;
  int triangles = 0;

  void add(int drawn) { *this = {calls + 1, triangles + drawn}; }
};

/// The origin of its meshes, in lattice units.
inline glm::dvec2 originOf(const Map& map, const PlacedTile& tile) {
  const GridShape& shape = map.grid.shape();
  return glm::dvec2(tile.mesh->mesh.origin) +
         glm::dvec2(1.0 * tile.lap * shape.width * latticePitch(shape.layout).x, 0);
}

/// The map's that are drawn, and then the overlays'.
inline Fields drawnFields(const Scene& scene) {
  Fields fields = *scene.map.fields;
  if (!drawnFields(*scene.overlays.fields).empty()) std::erase_if(fields, std::not_fn(&Field::numeric));
  fields.insert(fields.end(), scene.overlays.fields->begin(), scene.overlays.fields->end());
  return drawnFields(fields);
}

inline Box boundsOf(const Map& map, const TileMesh& tile) {
  return boundsOf(map, cellsOf(tile.tile, map.grid.shape()));
}

/// Builds `tiles` on all cores.
TileMeshes buildTiles(const Map& map, std::span<const Tile> tiles);

/// Gives `scene` these tiles, and moves its horizon toward `wanted` as far as it goes in `seconds`, so that props fade
/// instead of popping. `sameMap` says that the last tiles showed just what these do.
void advance(Scene& scene, TileMeshes tiles, double wanted, double seconds, bool sameMap);

}  // namespace hexmap
