#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands work on the selected hexes, or on all hexes.

void selectAll(OpenMap& open);
void invertSelection(OpenMap& open);

/// Paints the selected hexes with the Brush tool's current settings.
void paintSelection(Tab& tab);
/// Cuts the selected hexes out of the map if `absent` is true, and otherwise restores them.
void cutOutSelection(Tab& tab, bool absent);

/// Hides every hex from the players, or reveals every hex, whatever is selected.
void hideAll(Tab& tab, bool hidden);
void hideSelection(Tab& tab, bool hidden);

}  // namespace hexmap
