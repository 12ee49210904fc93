#pragma once

#include "editor/editor.h"

namespace hexmap {

// These commands manage the user's stamps (saved pieces of maps) and landscapes (brush presets), which every map can
// use.

/// Asks for a name, and saves the selected hexes as a reusable stamp. There must be a selection.
void askToKeepStamp(Tab& tab);
/// Asks for a name, a water depth and densities of trees, farms and houses, and saves them with the chosen terrain as a
/// brush preset (a "landscape").
void askToKeepLandscape(Tab& tab);
/// Deletes a saved stamp or brush preset. It asks the user first, since this cannot be undone.
void askToDelete(Tab& tab, StampOrBrushLibrary& collection, const StampOrBrushLibrary::SavedMapPiece& item);

}  // namespace hexmap
