#pragma once

#include "chart/drawing.h"
#include "chart/land/chart_area.h"
#include "chart/land/inks.h"

namespace hexmap {

/// Draws a symbol on each spot of the cells' plans, and on bare ground or water the symbol of its material. All symbols
/// can be told apart without colour.
void addSymbols(Drawing& drawing, const ChartArea& land, const ChartColours& inks);

}  // namespace hexmap
