#pragma once

#include "chart/drawing.h"
#include "chart/land/inks.h"
#include "chart/land/land.h"

namespace hexmap {

/// Draws a symbol on each spot of the cells' plans, and on bare ground or water the symbol of its material. All symbols
/// can be told apart without colour.
void addSymbols(Drawing& drawing, const Land& land, const Inks& inks);

}  // namespace hexmap
