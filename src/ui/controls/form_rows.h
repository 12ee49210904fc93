#pragma once

#include "map/map.h"

namespace hexmap {

// Several dialogs share these labelled controls. Each function that edits a value returns whether the value changed.

bool numberRow(const char* name, int& value, int least, int greatest, bool focus = false);
/// Draws a labelled number field for the map's width or height in hexes. It accepts any number, so that a size past the
/// limit gets an error message and is not silently clamped.
bool sideRow(const char* name, int& cells, bool focus = false);
bool orientationRow(Layout& layout);
bool staggerRow(Layout& layout);

/// Shows an error message if `shape` is not a valid map size. Returns whether it showed one.
bool showSizeProblem(const GridShape& shape);

}  // namespace hexmap
