#pragma once

#include "editor/editor.h"

namespace hexmap {

/// These need a selection. Other windows get it too, unless it is very large.
void copySelection(Tab& tab);
void cutSelection(Tab& tab);
void clearSelection(Tab& tab);

bool canPaste(const Tab& tab);
/// What this window or another has copied last.
void beginPasting(Tab& tab);
/// Makes a stored map the clipboard of this window, and pastes that. By default one with buildings leaves its ground
/// behind, and any other sits on the ground.
void beginStamping(Tab& tab, const Map& stamp, std::optional<Placement::Mode> mode = std::nullopt);
void transformPaste(Tab& tab, HexTransform transform);

}  // namespace hexmap
