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

/// A tile's mesh, and the copy of a wrapped map in which it is drawn.
struct PlacedTile {
  std::shared_ptr<const TileMesh> mesh;
  int lap = 0;

  bool operator==(const PlacedTile&) const = default;
};
using PlacedTiles = std::vector<PlacedTile>;

/// The marks that are drawn on the ground over its own colours, such as the grid and the selection.
struct Overlays {
  bool grid = false;
  Shared<CellSet> selection;
  Shared<CellSet> cursor;  ///< The cells that the tool will change.
  std::optional<Colour> cursorTint;
  Shared<CellSet> reached;  ///< A measuring tool has found these cells to be in range, or in sight.
  Shared<CellSet> blocked;
  Shared<Fields> fields;  ///< These fields are drawn in place of the map's own regions.
  bool veil = true;       ///< Hidden cells are shaded for the game master. The fog of a players' map is always drawn.
  double waterTime = 0;   ///< The clock for animating water, in seconds.
  bool arrows = false;    ///< Arrows show which way rivers flow.
  double lineWidth = 1;   ///< The width of the grid's lines, in pixels.

  /// The picture that the user traces over. If this is null, no underlay is drawn.
  std::shared_ptr<const Sprite> underlay;

  bool operator==(const Overlays&) const = default;
};

/// Everything that the renderer needs for one picture.
struct Scene {
  Map map;
  View view;
  Quality quality = kFastQuality;
  TileMeshes tiles;  ///< The tiles are sorted with the nearest first.
  Overlays overlays;
  std::optional<Colour> background;  ///< A plain background colour replaces the sky and the haze.
  bool transparent = false;          ///< The background is transparent. Its colour must then be black.
  /// The picture is a flat map from above, so the ground is lit as if it were level, and nothing casts a shadow.
  bool plan = false;
  /// Props shrink away as cells get this narrow on screen, and the ground takes on their colour. See `horizonOf`.
  double horizon = 0;
  TileMeshes leaving;  ///< These tiles have been replaced by coarse ones, but their props have not shrunk away yet.
};

/// Props have their full size where cells are this many times the horizon's width.
inline constexpr double kHorizonDepth = 1.5;

/// Returns the greatest radius of the tilt-shift blur, in pixels. Without perspective there is no blur.
inline double blurPixels(const Scene& scene) {
  const double height = scene.view.pixels.y * scene.view.wholeScale.y;
  return scene.view.orthographic || scene.map.look.plain ? 0 : std::min(0.014 * height * scene.map.look.blur, 128.0);
}

/// The number of draw calls and triangles that one frame took.
struct DrawCounts {
  int calls = 0;
  int triangles = 0;

  void add(int drawn) { *this = {calls + 1, triangles + drawn}; }
};

/// Returns the origin of a placed tile's meshes, in lattice units.
inline glm::dvec2 originOf(const Map& map, const PlacedTile& tile) {
  const GridShape& shape = map.grid.shape();
  return glm::dvec2(tile.mesh->mesh.origin) +
         glm::dvec2(1.0 * tile.lap * shape.width * latticePitch(shape.layout).x, 0);
}

/// Returns the fields that a scene draws: first the map's own, and then those of the overlays.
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

/// Gives `scene` new tiles, and moves its horizon toward `wanted` as far as it goes in `seconds`, so that props fade
/// instead of popping. `sameMap` says that the map has not changed since the last tiles.
void advance(Scene& scene, TileMeshes tiles, double wanted, double seconds, bool sameMap);

}  // namespace hexmap
