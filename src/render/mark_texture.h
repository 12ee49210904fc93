#pragma once

#include "render/gl_object.h"
#include "scene/scene.h"

namespace hexmap {

/// The cursor's and the selection's cells, a bit each, laid out as `shaders/overlay.glsl` reads them.
class MarkTexture {
 public:
  /// Binds the texture, and uploads the part of it that has changed.
  void update(const GridShape& shape, const Overlays& overlays);

 private:
  GlTexture texture_;
  CellRect chunks_;
  Overlays shown_;
};

}  // namespace hexmap
