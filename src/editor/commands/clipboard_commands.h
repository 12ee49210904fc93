#pragma once

#include "editor/editor.h"

namespace hexmap {

/// Copy, Cut and Clear need a selection. Other hexmap windows can paste the copy too, unless it is very large.
void copySelection(Tab& tab);
void cutSelection(Tab& tab);
void clearSelection(Tab& tab);

bool canPaste(const Tab& tab);
/// Starts to paste the hexes that this window or another one has copied last.
void beginPasting(Tab& tab);
/// Puts a stamp on this window's clipboard, and starts to paste it. By default, a stamp with buildings is pasted
/// without its ground, and any other stamp is raised to the height of the ground.
void beginStamping(Tab& tab, const Map& stamp, std::optional<PastePlacement::Mode> mode = std::nullopt);
void transformPaste(Tab& tab, HexTransform transform);

}  // namespace hexmap
