#pragma once

#include "render/gl_object.h"
#include "scene/scene.h"

namespace hexmap {

// These textures have a bit for each cell in each of four channels, laid out as `shaders/overlay.glsl` reads them.

/// A texture that tells the shaders which cells are under the cursor, selected, reached by a measurement or blocking
/// it.
class MarkTexture {
 public:
  /// Returns how many texels apart a tall map's bands of rows lie, in this texture and in the fog's.
  static int strideFor(const GridShape& shape);

  /// Binds the texture of marks, and uploads the part of it that has changed.
  void update(const GridShape& shape, const Overlays& overlays);

 private:
  GlTexture texture_;
  CellRect chunks_;
  Overlays shown_;
};

/// A texture that tells the shaders which cells are hidden from the players, and which of those are drawn as fog.
class FogTexture {
 public:
  /// Binds the fog's texture, and uploads the part of it that has changed.
  void update(const Map& map);

 private:
  GlTexture texture_;
  std::optional<Map> shown_;
};

}  // namespace hexmap
