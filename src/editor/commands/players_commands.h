#pragma once

#include "editor/editor.h"

namespace hexmap {

/// Switches between the game master's view and the players'. Nothing that was worked out from the other map stays on
/// the screen. When the players stop watching, the messages that were held back from them appear.
void setViewMode(Tab& tab, ViewMode mode);

/// Resets the chosen tool. While players watch, a tool that could show them a secret gives way to the Ruler.
void chooseToolForViewMode(Tab& tab);

}  // namespace hexmap
