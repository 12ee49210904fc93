#pragma once

#include "render/gl_object.h"
#include "scene/scene.h"

namespace hexmap {

// A bit for each cell in each of four channels, laid out as `shaders/overlay.glsl` reads them.

/// The cursor, the selection, and the cells that a measure has reached and that block it.
class MarkTexture {
 public:
  /// How many texels apart the bands of rows lie, in this texture and in the fog's.
  static int strideFor(const GridShape& shape);

  /// Binds the texture, and uploads the part of it that has changed.
  void update(const GridShape& shape, const Overlays& overlays);

 private:
  GlTexture texture_;
  CellRect chunks_;
  Overlays shown_;
};

/// The hidden cells, and those of them that are fog.
class FogTexture {
 public:
  /// Binds the texture, and uploads the part of it that has changed.
  void update(const Map& map);

 private:
  GlTexture texture_;
  std::optional<Map> shown_;
};

}  // namespace hexmap
