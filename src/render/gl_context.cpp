#include "render/gl_context.h"

#include <cmath>
#include <memory>
#include <stdexcept>

#include <fmt/core.h>
#include <glad/gl.h>

#include "render/gl_dialect.h"

namespace hexmap {
namespace {

std::runtime_error noOpenGl() {
  return std::runtime_error(fmt::format(
      "OpenGL 3.3 is not available ({}). Install your graphics driver, or Mesa's software renderer", SDL_GetError()));
}

}  // namespace

GlContext::GlContext(SDL_Rect place, Uint32 windowFlags) {
  if (!open(place, windowFlags)) throw noOpenGl();
}

GlContext::GlContext() : ownsVideo_(true) {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  // If SDL's offscreen driver fails, as it does without EGL, a hidden window on the display is used instead.
  for (const char* driver : {"offscreen", static_cast<const char*>(nullptr)}) {
    if (SDL_VideoInit(driver) == 0 && open({0, 0, 16, 16}, 0)) return;
  }
  throw noOpenGl();
}

GlContext::~GlContext() {
  SDL_GL_DeleteContext(context_);
  SDL_DestroyWindow(window_);
  if (!ownsVideo_) return;
  SDL_VideoQuit();
  SDL_Quit();
}

bool GlContext::open(SDL_Rect place, Uint32 flags) {
  askForDialect();
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
    SDL_GL_SetAttribute(channel, 8);
  window_ = SDL_CreateWindow("", place.x, place.y, place.w, place.h, flags | SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
  context_ = window_ != nullptr ? SDL_GL_CreateContext(window_) : nullptr;
  return context_ != nullptr && loadDialect();
}

void GlContext::use(const std::function<void()>& draw) const {
  const std::scoped_lock turn(inUse_);
  if (SDL_GL_MakeCurrent(window_, context_) != 0) throw noOpenGl();
  const auto release = [](SDL_GLContext) { SDL_GL_MakeCurrent(nullptr, nullptr); };
  const std::unique_ptr<void, decltype(release)> current(context_, release);
  draw();
}

}  // namespace hexmap
