#include "app/window.h"

#include <stdexcept>

#include "platform/web/host.h"

namespace hexmap {

Window::SdlVideo::SdlVideo() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  // The web page's JavaScript forwards all input itself, since SDL's browser input lacks pasting, IME composition and
  // gestures. SDL's keyboard handler is disabled by attaching it to the canvas, which never has the focus.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) throw std::runtime_error(SDL_GetError());
  for (const Uint32 type :
       {SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP, SDL_MOUSEWHEEL, SDL_MULTIGESTURE, SDL_QUIT})
    SDL_EventState(type, SDL_IGNORE);
}

// In the browser, the page's style sheet decides the window's size, so no stored size is used.
Window::Window(const Options& /*place*/) : main_({0, 0, 16, 16}, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI) {}

// NOLINTBEGIN(readability-convert-member-functions-to-static): those for the desktop are not.
void Window::fillScreen(bool on) const { hostFillScreen(on); }
void Window::remember(Options& /*place*/) const {}
// NOLINTEND(readability-convert-member-functions-to-static)

void copyText(const std::string& text) { hostCopy(text.c_str()); }

}  // namespace hexmap
