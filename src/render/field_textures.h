#pragma once

#include "map/game/field.h"
#include "render/gl_object.h"

namespace hexmap {

/// Keeps the drawn fields in two array textures: the cells' values, and the tint for each value. Painting then uploads
/// only the chunks that changed, and recolouring uploads none.
class FieldTextures {
 public:
  /// Returns the grid of square pages that a map's values are cut into. Each page is a layer, so that the texture fits
  /// any driver.
  static CellRect pagesOf(const GridShape& shape);

  /// Binds both textures to the given texture units, and uploads what has changed. All `fields` must have the same
  /// shape.
  void update(const Fields& fields, int valueUnit, int tintUnit);

 private:
  GlTexture values_;
  GlTexture tints_;
  Fields shown_;
};

}  // namespace hexmap
