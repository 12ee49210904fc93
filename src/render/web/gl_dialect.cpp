#include "render/gl_dialect.h"

#include <SDL.h>

namespace hexmap {

void askForDialect() {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
}

bool loadDialect() { return true; }

const char* shaderVersion() { return "#version 300 es"; }

}  // namespace hexmap
