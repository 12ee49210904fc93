#pragma once

#include "editor/editor.h"

namespace hexmap {

/// Switches between the game master's view of the map and the players' view, and clears selections and previews that
/// came from the previous view. On return to the game master's view, the messages that were hidden from the players
/// appear.
void setViewMode(Tab& tab, ViewMode mode);

/// Resets the current tool's state. In the players' view, a tool that could reveal a secret is replaced by the Ruler.
void chooseToolForViewMode(Tab& tab);

}  // namespace hexmap
