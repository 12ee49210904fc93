#pragma once

#include "render/gl_object.h"
#include "render/sprite_texture.h"
#include "text/caption.h"
#include "text/typesetter.h"

namespace hexmap {

/// A cache of the OpenGL textures for the shaped text and the pictures in the panels.
class PanelTextures {
 public:
  /// Returns the texture of a piece of shaped text. The texture stays valid at least until the next `trim`.
  GLuint textureOf(const Caption& caption, Typesetter& typesetter);

  GLuint textureOf(const std::shared_ptr<const RgbaImage>& picture);
  /// Frees the picture textures that have not been used since the last call. It frees unused text textures too, if they
  /// take much memory.
  void trim();

 private:
  struct CachedTexture {
    GlTexture texture;
    std::size_t bytes = 0;
    bool used = true;
  };

  std::map<Caption, CachedTexture> entries_;
  std::size_t bytes_ = 0;
  /// The cached picture textures, each with a flag that says whether it was used since the last `trim`.
  std::map<const RgbaImage*, std::pair<SpriteTexture, bool>> pictures_;
};

}  // namespace hexmap
