#pragma once

#include "editor/editor.h"

namespace hexmap {

/// Copy, Cut and Clear need a selection. Other hexmap windows can paste the copied hexes too, unless they span a very
/// large area.
void copySelection(Tab& tab);
void cutSelection(Tab& tab);
void clearSelection(Tab& tab);

bool canPaste(const Tab& tab);
/// Activates the Paste tool with the hexes that were most recently copied in any hexmap window.
void beginPasting(Tab& tab);
/// Puts a stamp (a saved piece of a map) on this window's clipboard, and activates the Paste tool. By default, a stamp
/// with buildings is pasted without its terrain, and any other stamp is moved to the height of the ground under it.
void beginStamping(Tab& tab, const Map& stamp, std::optional<PastePlacement::PasteMode> mode = std::nullopt);
void transformPaste(Tab& tab, HexTransform transform);

}  // namespace hexmap
