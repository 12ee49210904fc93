#include "app/sdl_input.h"

namespace hexmap {

ModifierKeys modifiersOf(Uint16 state) {
  return {(state & KMOD_SHIFT) != 0, (state & KMOD_CTRL) != 0, (state & (KMOD_ALT | KMOD_GUI)) != 0};
}

KeyPress keyOf(const SDL_KeyboardEvent& event) {
  const SDL_Keysym& key = event.keysym;
  const std::string position = SDL_GetScancodeName(key.scancode);
  // On a keyboard layout without Latin letters, such as Russian, each key triggers the shortcut of the same physical
  // key on a US keyboard.
  constexpr SDL_Keycode kFirstNonLatin = 0x250;
  const bool otherScript = key.sym >= kFirstNonLatin && (key.sym & SDLK_SCANCODE_MASK) == 0;
  return {position, otherScript ? position : SDL_GetKeyName(key.sym), modifiersOf(key.mod), event.repeat != 0};
}

KeyboardLayout keyboardLayout() {
  KeyboardLayout layout;
  for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_SLASH; ++code) {
    const auto scancode = static_cast<SDL_Scancode>(code);
    const KeyPress key = keyOf({.keysym = {.scancode = scancode, .sym = SDL_GetKeyFromScancode(scancode)}});
    if (key.symbol != key.position && !key.symbol.empty()) layout[key.position] = key.symbol;
  }
  return layout;
}

std::optional<MouseButton> buttonOf(const SDL_MouseButtonEvent& event) {
  switch (event.button) {
    case SDL_BUTTON_LEFT: return MouseButton::kLeft;
    case SDL_BUTTON_MIDDLE: return MouseButton::kMiddle;
    case SDL_BUTTON_RIGHT: return MouseButton::kRight;
    default: return std::nullopt;
  }
}

}  // namespace hexmap
