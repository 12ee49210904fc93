#pragma once

#include "render/gl_object.h"
#include "scene/scene.h"

namespace hexmap {

// The textures of highlighted and fogged cells have one bit per cell in each of four channels, laid out as
// `shaders/overlay.glsl` reads them.

/// A texture that tells the shaders which cells to highlight: those under the cursor, those selected, and those that
/// the measuring tool shows as reached or as blocking.
class CellHighlightTexture {
 public:
  /// Returns the horizontal distance in texels between the bands that a tall map is cut into, in the textures of
  /// highlighted and fogged cells.
  static int strideFor(const GridShape& shape);

  /// Binds the texture of highlighted cells, and uploads the part of it that has changed.
  void update(const GridShape& shape, const GroundOverlays& overlays);

 private:
  GlTexture texture_;
  CellRect chunks_;
  GroundOverlays shown_;
};

/// A texture that tells the shaders which cells are hidden from the players, and which of those are drawn as fog.
class FogTexture {
 public:
  /// Binds the fog-of-war texture, and uploads the part of it that has changed.
  void update(const Map& map);

 private:
  GlTexture texture_;
  std::optional<Map> shown_;
};

}  // namespace hexmap
