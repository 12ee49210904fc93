#pragma once

#include "map/map.h"

namespace hexmap {

// Several dialogs share these rows. Each `...Row` function returns whether its value changed.

bool numberRow(const char* name, int& value, int least, int greatest, bool focus = false);
/// Takes any number, so that one past the limit is refused in words and not silently changed.
bool sideRow(const char* name, int& cells, bool focus = false);
bool orientationRow(Layout& layout);
bool staggerRow(Layout& layout);

/// Says why a map cannot have that size, and returns whether it did.
bool showSizeProblem(const GridShape& shape);

}  // namespace hexmap
