#pragma once

#include "map/sprite.h"
#include "render/gl_limits.h"
#include "render/gl_object.h"

namespace hexmap {

/// A picture as an OpenGL texture with mipmaps, so that it looks smooth at any size.
class SpriteTexture {
 public:
  /// Binds the texture, and uploads `sprite` if it differs from the previous call's. A null pointer gives an empty
  /// picture.
  GLuint bind(const std::shared_ptr<const RgbaImage>& sprite) {
    bindWithFilter(texture_, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    if (std::exchange(shown_, sprite) == sprite) return texture_.name();
    const RgbaImage none({1, 1});
    uploadPicture(sprite ? *sprite : none);
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture_.name();
  }

 private:
  GlTexture texture_;
  std::shared_ptr<const RgbaImage> shown_;
};

}  // namespace hexmap
