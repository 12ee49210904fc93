#include "app/window.h"

#include <stdexcept>

#include "platform/web/host.h"

namespace hexmap {

Window::Video::Video() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  // The page sends all input itself, since SDL's has no pasting, composed text or gestures. The canvas is never
  // focused.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) throw std::runtime_error(SDL_GetError());
  for (const Uint32 type :
       {SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP, SDL_MOUSEWHEEL, SDL_MULTIGESTURE, SDL_QUIT})
    SDL_EventState(type, SDL_IGNORE);
}

// The page's style decides the size, and the browser remembers the rest.
Window::Window(const Options& /*place*/) : main_({0, 0, 16, 16}, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI) {}

// NOLINTBEGIN(readability-convert-member-functions-to-static): those for the desktop are not.
void Window::fillScreen(bool on) const { hostFillScreen(on); }
void Window::remember(Options& /*place*/) const {}
// NOLINTEND(readability-convert-member-functions-to-static)

void copyText(const std::string& text) { hostCopy(text.c_str()); }

}  // namespace hexmap
