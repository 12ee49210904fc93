#include "render/gl_dialect.h"

#include <SDL.h>
#include <glad/gl.h>

#include "platform/web/host.h"

namespace hexmap {

void askForDialect() {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
}

bool loadDialect() { return true; }

std::string rendererName() {
  constexpr GLenum kUnmaskedRenderer = 0x9246;
  return reinterpret_cast<const char*>(glGetString(hostUnmaskRenderer() ? kUnmaskedRenderer : GL_RENDERER));
}

GlslDialect glslDialect() { return GlslDialect::kEs300; }

}  // namespace hexmap
