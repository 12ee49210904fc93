#pragma once

#include <SDL.h>

#include "editor/commands/actions.h"
#include "editor/input/input_state.h"

namespace hexmap {

ModifierKeys modifiersOf(Uint16 state);
KeyPress keyOf(const SDL_KeyboardEvent& event);
KeyboardLayout keyboardLayout();
std::optional<MouseButton> buttonOf(const SDL_MouseButtonEvent& event);

}  // namespace hexmap
