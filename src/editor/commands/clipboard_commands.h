#pragma once

#include "editor/editor.h"

namespace hexmap {

/// These need a selection. Other windows get it too, unless it is very large.
void copySelection(Editor& editor);
void cutSelection(Editor& editor);
void clearSelection(Editor& editor);

bool canPaste(const Editor& editor);
/// What this window or another has copied last.
void beginPasting(Editor& editor);
/// Makes a stored map the clipboard of this window, and pastes that. By default one with buildings leaves its ground
/// behind, and any other sits on the ground.
void beginStamping(Editor& editor, const Map& stamp, std::optional<Placement::Mode> mode = std::nullopt);
void transformPaste(Editor& editor, HexTransform transform);

}  // namespace hexmap
