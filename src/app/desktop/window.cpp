#include "app/window.h"

#include <algorithm>
#include <stdexcept>

#include <glm/glm.hpp>

#include "editor/storage/settings.h"
#include "platform/system.h"

namespace hexmap {
namespace {

bool driverIs(std::string_view name) { return SDL_GetCurrentVideoDriver() == name; }

/// Returns the window's last position and size if they are still on a display, and otherwise a centred default.
SDL_Rect rectFor(const Options& place, float scale) {
  const SDL_Rect was{place[kWindowXOption], place[kWindowYOption], place[kWindowWidthOption],
                     place[kWindowHeightOption]};
  const SDL_Point titleBar{was.x + (was.w / 2), was.y};
  SDL_Rect screen{0, 0, 1280, 720};
  bool onDisplay = false;
  for (int display = SDL_GetNumVideoDisplays() - 1; display >= 0 && !onDisplay; --display) {
    SDL_GetDisplayUsableBounds(display, &screen);
    onDisplay = !place.automatic(kWindowXOption) && SDL_PointInRect(&titleBar, &screen) == SDL_TRUE;
  }
  const glm::ivec2 usual(glm::vec2(1440, 860) * scale);
  const glm::ivec2 size = glm::min(was.w > 0 && was.h > 0 ? glm::ivec2(was.w, was.h) : usual, {screen.w, screen.h});
  const int centred = SDL_WINDOWPOS_CENTERED;
  return {onDisplay ? was.x : centred, onDisplay ? was.y : centred, size.x, size.y};
}

}  // namespace

Window::SdlVideo::SdlVideo() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  // A full-screen map stays visible to the players when the game master focuses a window on another screen.
  SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
  SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  // Without a display, SDL falls back on video drivers that show nothing. That is treated as an error, unless the user
  // asked for such a driver.
  if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
      ((driverIs("offscreen") || driverIs("dummy")) && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr))
    throw std::runtime_error(
        "there is no display to open a window on. The subcommands work without one: see hexmap --help");
}

Window::Window(const Options& place)
    // Only on X11 does the editor apply the desktop's scale factor itself. On other systems, the device pixel ratio
    // does the scaling.
    : scale_(driverIs("x11") ? std::clamp(x11Scale(), 1.0F, 3.0F) : 1),
      main_(rectFor(place, scale_), SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                        (place[kWindowMaximisedOption] ? SDL_WINDOW_MAXIMIZED : 0)) {
  SDL_SetWindowMinimumSize(window(), 640, 400);
  SDL_GL_SetSwapInterval(1);
}

void Window::fillScreen(bool on) const {
  if (on != ((SDL_GetWindowFlags(window()) & SDL_WINDOW_FULLSCREEN) != 0))
    SDL_SetWindowFullscreen(window(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::remember(Options& place) const {
  const Uint32 flags = SDL_GetWindowFlags(window());
  if ((flags & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_FULLSCREEN)) != 0) return;
  place.set(kWindowMaximisedOption, (flags & SDL_WINDOW_MAXIMIZED) != 0);
  if (place[kWindowMaximisedOption]) return;
  SDL_Rect rect{};
  SDL_GetWindowPosition(window(), &rect.x, &rect.y);
  SDL_GetWindowSize(window(), &rect.w, &rect.h);
  place.set(kWindowXOption, rect.x);
  place.set(kWindowYOption, rect.y);
  place.set(kWindowWidthOption, rect.w);
  place.set(kWindowHeightOption, rect.h);
}

void copyText(const std::string& text) { SDL_SetClipboardText(text.c_str()); }

}  // namespace hexmap
