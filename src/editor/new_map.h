#pragma once

#include "editor/editor.h"

// The New dialog, which must be on top.

namespace hexmap {

/// Starts to generate the form's world in the background, in place of any that was under way.
void previewNewMap(Editor& editor);

/// Shows that world once it is ready. Returns whether one is under way or has just arrived.
bool collectWorldPreview(Editor& editor);

/// Asks about unsaved changes first.
void createMap(Editor& editor, const NewMapForm& form);

}  // namespace hexmap
