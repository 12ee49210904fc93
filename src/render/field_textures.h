#pragma once

#include "map/game/field.h"
#include "render/gl_object.h"

namespace hexmap {

/// The fields that are drawn, in two array textures: the cells' values, and the tint for each value. So
/// painting uploads only the chunks that changed, and recolouring none.
class FieldTextures {
 public:
  /// The values of a large map are cut into square pages, a layer each, so that the texture fits any driver.
  static CellRect pagesOf(const GridShape& shape);

  /// Binds them to those texture units, and uploads what has changed. All `fields` have one shape.
  void update(const Fields& fields, int valueUnit, int tintUnit);

 private:
  GlTexture values_;
  GlTexture tints_;
  Fields shown_;
};

}  // namespace hexmap
