#include <SDL.h>
#include <glm/glm.hpp>

#include "app/web/page.h"

namespace hexmap {
namespace {

void send(SDL_Event event) { SDL_PushEvent(&event); }

}  // namespace

void pageKey(bool down, const char* position, int character, bool shift, bool control, bool alt, bool repeat) {
  const SDL_Scancode scancode = SDL_GetScancodeFromName(position);
  const auto modifiers =
      static_cast<Uint16>((shift ? KMOD_LSHIFT : 0) | (control ? KMOD_LCTRL : 0) | (alt ? KMOD_LALT : 0));
  SDL_SetModState(static_cast<SDL_Keymod>(modifiers));
  send({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                .repeat = static_cast<Uint8>(repeat),
                .keysym = {scancode, character != 0 ? character : SDL_GetKeyFromScancode(scancode), modifiers}}});
}

void pageText(const char* text) {
  SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
  SDL_utf8strlcpy(event.text.text, text, sizeof(event.text.text));
  if (SDL_IsTextInputActive() == SDL_TRUE) send(event);
}

void pageMove(int x, int y) { send({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}}); }

void pageButton(int button, bool down) {
  send({.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = static_cast<Uint8>(button)}});
}

void pageWheel(double x, double y) {
  // The GUI panels scroll by whole wheel notches, so a trackpad's fractional scrolls are accumulated.
  static glm::dvec2 left(0);
  const glm::ivec2 whole(left += glm::dvec2(x, y));
  left -= whole;
  send({.wheel = {.type = SDL_MOUSEWHEEL,
                  .x = whole.x,
                  .y = whole.y,
                  .preciseX = static_cast<float>(x),
                  .preciseY = static_cast<float>(y)}});
}

}  // namespace hexmap
