#include "render/gl_dialect.h"

#include <SDL.h>
#include <glad/gl.h>

namespace hexmap {

void askForDialect() {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  // macOS offers only forward-compatible core contexts.
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
}

bool loadDialect() {
  const auto load = [](const char* name) { return reinterpret_cast<GLADapiproc>(SDL_GL_GetProcAddress(name)); };
  return gladLoadGL(load) >= GLAD_MAKE_VERSION(3, 3);  // NOLINT(readability-math-missing-parentheses)
}

std::string rendererName() { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

GlslDialect glslDialect() { return GlslDialect::kDesktop330; }

}  // namespace hexmap
