#include "app/gl_window.h"

#include <cmath>
#include <stdexcept>

#include <glad/gl.h>

namespace hexmap {
namespace {

std::runtime_error noOpenGl() {
  return std::runtime_error(fmt::format(
      "OpenGL 3.3 is not available ({}). Install your graphics driver, or Mesa's software renderer", SDL_GetError()));
}

/// Where the window was, if that is still on a display.
SDL_Rect placeFor(const WindowSettings& settings, float scale) {
  SDL_Rect screen{0, 0, 1280, 720};
  const SDL_Point titleBar{settings.x + (settings.width / 2), settings.y};
  bool onDisplay = false;
  for (int display = SDL_GetNumVideoDisplays() - 1; display >= 0 && !onDisplay; --display) {
    SDL_GetDisplayUsableBounds(display, &screen);
    onDisplay = SDL_PointInRect(&titleBar, &screen) == SDL_TRUE;
  }
  const glm::ivec2 usual(glm::vec2(1440, 860) * scale);
  const glm::ivec2 size =
      glm::min(settings.width > 0 && settings.height > 0 ? glm::ivec2(settings.width, settings.height) : usual,
               {screen.w, screen.h});
  const int centred = SDL_WINDOWPOS_CENTERED;
  return {onDisplay ? settings.x : centred, onDisplay ? settings.y : centred, size.x, size.y};
}

}  // namespace

GlWindow::GlWindow(const WindowSettings& settings) {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
  // With no display SDL falls back on drivers that show nothing.
  if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_GetCurrentVideoDriver() == std::string_view("offscreen") ||
      SDL_GetCurrentVideoDriver() == std::string_view("dummy")) {
    throw std::runtime_error(
        "there is no display to open a window on. The subcommands work without one: see hexmap --help");
  }
  // Elsewhere the pixel ratio does the scaling.
  if (SDL_GetCurrentVideoDriver() == std::string_view("x11")) scale_ = std::clamp(x11Scale(), 1.0F, 3.0F);

  // A context needs a window, and windows can only be made on this thread. So the second is made now, and never shown.
  if (!open({0, 0, 16, 16}, 0)) throw noOpenGl();
  asideWindow_ = window_;
  asideContext_ = context_;
  if (!open(placeFor(settings, scale_),
            SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (settings.maximised ? SDL_WINDOW_MAXIMIZED : 0)))
    throw noOpenGl();

  SDL_SetWindowMinimumSize(window_, 640, 400);
  SDL_GL_SetSwapInterval(1);
}

GlWindow::GlWindow() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  // Where EGL is missing, a hidden window on the display does as well.
  for (const char* driver : {"offscreen", static_cast<const char*>(nullptr)}) {
    if (SDL_VideoInit(driver) == 0 && open({0, 0, 16, 16}, 0)) return;
  }
  throw noOpenGl();
}

GlWindow::~GlWindow() {
  for (SDL_GLContext context : {context_, asideContext_}) SDL_GL_DeleteContext(context);
  for (SDL_Window* window : {window_, asideWindow_}) SDL_DestroyWindow(window);
  SDL_VideoQuit();
  SDL_Quit();
}

bool GlWindow::open(SDL_Rect place, Uint32 flags) {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
    SDL_GL_SetAttribute(channel, 8);
  window_ = SDL_CreateWindow("", place.x, place.y, place.w, place.h, flags | SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
  context_ = window_ != nullptr ? SDL_GL_CreateContext(window_) : nullptr;
  const auto load = [](const char* name) { return reinterpret_cast<GLADapiproc>(SDL_GL_GetProcAddress(name)); };
  return context_ != nullptr && gladLoadGL(load) >= GLAD_MAKE_VERSION(3, 3);
}

void GlWindow::drawAside(const std::function<void()>& draw) const {
  if (SDL_GL_MakeCurrent(asideWindow_, asideContext_) != 0) throw noOpenGl();
  const auto release = [](SDL_GLContext) { SDL_GL_MakeCurrent(nullptr, nullptr); };
  const std::unique_ptr<void, decltype(release)> current(asideContext_, release);
  draw();
}

float GlWindow::pixelRatio() const {
  int points = 0;
  int pixels = 0;
  SDL_GetWindowSize(window_, &points, nullptr);
  SDL_GL_GetDrawableSize(window_, &pixels, nullptr);
  return points > 0 && pixels > 0 ? static_cast<float>(pixels) / static_cast<float>(points) : 1;
}

void GlWindow::remember(WindowSettings& settings) const {
  const Uint32 flags = SDL_GetWindowFlags(window_);
  if ((flags & SDL_WINDOW_MINIMIZED) != 0) return;
  settings.maximised = (flags & SDL_WINDOW_MAXIMIZED) != 0;
  if (settings.maximised) return;
  SDL_GetWindowPosition(window_, &settings.x, &settings.y);
  SDL_GetWindowSize(window_, &settings.width, &settings.height);
}

}  // namespace hexmap
