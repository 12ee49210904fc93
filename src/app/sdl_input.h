#pragma once

#include <SDL.h>

#include "editor/commands/actions.h"
#include "editor/input/input_state.h"

namespace hexmap {

Modifiers modifiersOf(Uint16 state);
Key keyOf(const SDL_KeyboardEvent& event);
KeyboardLayout keyboardLayout();
std::optional<Button> buttonOf(const SDL_MouseButtonEvent& event);

}  // namespace hexmap
