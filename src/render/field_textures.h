#pragma once

#include "map/game/field.h"
#include "render/gl_object.h"

namespace hexmap {

/// Keeps the map's visible data layers in two array textures: one of the cells' values, and one of the colour for each
/// value. Painting cells then uploads only the chunks that changed, and changing a colour uploads no chunks.
class DataFieldTextures {
 public:
  /// Returns the grid of square pages that a map's per-cell values are cut into. Each page is one layer of an array
  /// texture, so that the texture stays within any driver's size limit.
  static CellRect pagesOf(const GridShape& shape);

  /// Binds the textures of the data layers' values and colours to the given texture units, and uploads what has
  /// changed. All `fields` must have the same grid shape.
  void update(const Fields& fields, int valueUnit, int tintUnit);

 private:
  GlTexture values_;
  GlTexture tints_;
  Fields shown_;
};

}  // namespace hexmap
