#pragma once

#include "render/gl_object.h"
#include "text/caption.h"
#include "text/typesetter.h"

namespace hexmap {

/// The sprites of captions, in OpenGL.
class CaptionTextures {
 public:
  /// It lasts at least until the next `trim`.
  GLuint textureOf(const Caption& caption, Typesetter& typesetter);

  /// If there are many, drops those that have not been asked for since the last call.
  void trim();

 private:
  struct Entry {
    GlTexture texture;
    std::size_t bytes = 0;
    bool used = true;
  };

  std::map<Caption, Entry> entries_;
  std::size_t bytes_ = 0;
};

}  // namespace hexmap
