#pragma once

#include "editor/editor.h"

namespace hexmap {

// Hiding and revealing hexes, and showing the map to the players.

/// Hides or reveals every hex, whatever is selected.
void hideAll(Editor& editor, bool hidden);
void hideSelection(Editor& editor, bool hidden);

/// Leaves nothing on the screen that was worked out from the other map. When the players stop watching, the messages
/// that were held back from them appear.
void setShowing(Editor& editor, Showing showing);

}  // namespace hexmap
