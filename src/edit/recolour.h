#pragma once

#include "map/map.h"

namespace hexmap {

/// Gives each palette entry the colour that its kind of ground has in one of `builtinPalettes()`. The kind is told by
/// the entry's name, or failing that by its colour. Names and properties stay, and entries stay apart.
Map recolouredAs(Map map, int builtinPalette);

}  // namespace hexmap
