#pragma once

#include "render/gl_object.h"
#include "render/sprite_texture.h"
#include "text/caption.h"
#include "text/typesetter.h"

namespace hexmap {

/// The panels' captions and pictures, in OpenGL.
class PanelTextures {
 public:
  /// It lasts at least until the next `trim`.
  GLuint textureOf(const Caption& caption, Typesetter& typesetter);

  GLuint textureOf(const std::shared_ptr<const Sprite>& picture);
  /// Drops the pictures, and if there are many the captions, that have not been asked for since the last call.
  void trim();

 private:
  struct Entry {
    GlTexture texture;
    std::size_t bytes = 0;
    bool used = true;
  };

  std::map<Caption, Entry> entries_;
  std::size_t bytes_ = 0;
  std::map<const Sprite*, std::pair<SpriteTexture, bool>> pictures_;  ///< With whether it is used.
};

}  // namespace hexmap
