#pragma once

#include "chart/drawing.h"
#include "chart/land/chart_area.h"
#include "chart/land/inks.h"

namespace hexmap {

/// Draws a chart symbol for each tree, house, farm field and landmark. Empty ground and water get the symbol of their
/// terrain material. All symbols can be told apart without colour.
void addSymbols(Drawing& drawing, const ChartedMapArea& land, const ChartColours& inks);

}  // namespace hexmap
