#pragma once

#include "chart/drawing.h"
#include "chart/land/chart_area.h"
#include "chart/land/inks.h"

namespace hexmap {

/// Strokes the rivers, roads, bridges and walls of the cells' plans, and fills their structures.
void addLinesAndStructures(Drawing& drawing, const ChartArea& land, const ChartColours& inks);

/// Strokes only the decks of raised bridges, for a picture that shows the rest already.
void addDeckLines(Drawing& drawing, const ChartArea& land, Colour ink, Colour deck);

}  // namespace hexmap
