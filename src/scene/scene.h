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

using LodTileMeshes = std::vector<std::shared_ptr<const LodTileMesh>>;

/// The mesh of one terrain tile, and which repeat of a wrap-around map it is drawn in.
struct MeshTileInScene {
  std::shared_ptr<const LodTileMesh> mesh;
  int lap = 0;

  bool operator==(const MeshTileInScene&) const = default;
};
using MeshTilesInScene = std::vector<MeshTileInScene>;

/// The marks that are drawn on the ground over its own colours, such as the grid and the selection.
struct GroundOverlays {
  bool grid = false;
  Shared<CellSet> selection;
  Shared<CellSet> cursor;  ///< The cells under the mouse cursor that the current editing tool would change.
  std::optional<Colour> cursorTint;
  Shared<CellSet> reached;  ///< The cells that a measuring tool has found to be in movement range or in sight.
  Shared<CellSet> blocked;
  Shared<Fields> fields;  ///< Temporary data layers to draw. While any is drawn, the map's own regions are hidden.
  /// Darkens the cells that the fog of war hides from players, in the game master's view. The players' view always
  /// shows its fog.
  bool veil = true;
  double waterTime = 0;  ///< The clock for animating water, in seconds.
  bool arrows = false;   ///< Whether to draw arrows that show which way rivers flow.
  double lineWidth = 1;  ///< The width of the hex grid's lines, in pixels.

  /// The reference image that the user traces the map from, or null to draw none.
  std::shared_ptr<const RgbaImage> underlay;

  bool operator==(const GroundOverlays&) const = default;
};

/// Everything that the renderer needs for one picture.
struct Scene {
  Map map;
  View view;
  RenderQuality quality = kFastQuality;
  LodTileMeshes tiles;  ///< The meshes of the terrain tiles to draw, nearest to the camera first.
  GroundOverlays overlays;
  std::optional<Colour> background;  ///< If set, this plain colour replaces the sky and the haze.
  /// Whether the picture's background is transparent. If so, `background` must be black.
  bool transparent = false;
  /// If true, the picture is a flat top-down map: the ground is lit as if it were level, and nothing casts a shadow.
  bool plan = false;
  /// The on-screen cell width, in pixels, at which scattered models such as trees have shrunk to nothing and the ground
  /// takes on their colour. See `horizonOf`.
  double horizon = 0;
  /// Terrain tiles that coarser ones have replaced, kept until their trees and other models have finished shrinking
  /// away.
  LodTileMeshes leaving;
};

/// Scattered models such as trees have their full size where a cell's width on screen is at least this multiple of
/// `Scene::horizon`.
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

/// Returns the origin of a terrain tile's meshes in hex lattice coordinates, shifted to the repeat of a wrap-around map
/// that the tile is drawn in.
inline glm::dvec2 originOf(const Map& map, const MeshTileInScene& tile) {
  const GridShape& shape = map.grid.shape();
  return glm::dvec2(tile.mesh->mesh.origin) +
         glm::dvec2(1.0 * tile.lap * shape.width * latticePitch(shape.layout).x, 0);
}

/// Returns the data layers that a scene draws: first the map's own, and then those in `GroundOverlays::fields`.
inline Fields drawnFields(const Scene& scene) {
  Fields fields = *scene.map.fields;
  if (!drawnFields(*scene.overlays.fields).empty()) std::erase_if(fields, std::not_fn(&Field::numeric));
  fields.insert(fields.end(), scene.overlays.fields->begin(), scene.overlays.fields->end());
  return drawnFields(fields);
}

inline Box boundsOf(const Map& map, const LodTileMesh& tile) {
  return boundsOf(map, cellsOf(tile.tile, map.grid.shape()));
}

/// Builds the meshes of the given terrain tiles in parallel.
LodTileMeshes buildTiles(const Map& map, std::span<const LodTile> tiles);

/// Replaces a scene's terrain tiles, and moves `Scene::horizon` toward `wanted` at a limited speed for `seconds`, so
/// that trees and other models fade instead of popping. `sameMap` says that the map has not changed since the previous
/// call.
void advance(Scene& scene, LodTileMeshes tiles, double wanted, double seconds, bool sameMap);

}  // namespace hexmap
