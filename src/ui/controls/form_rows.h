#pragma once

#include "map/map.h"

namespace hexmap {

// Several dialogs share these rows of controls. Each function that edits a value returns whether the value changed.

bool numberRow(const char* name, int& value, int least, int greatest, bool focus = false);
/// Draws a row for the map's width or height. It takes any number, so that a size past the limit is refused with a
/// message and not silently changed.
bool sideRow(const char* name, int& cells, bool focus = false);
bool orientationRow(Layout& layout);
bool staggerRow(Layout& layout);

/// Shows why a map cannot have that size, if it cannot. Returns whether it showed a problem.
bool showSizeProblem(const GridShape& shape);

}  // namespace hexmap
