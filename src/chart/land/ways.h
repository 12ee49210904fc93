#pragma once

#include "chart/drawing.h"
#include "chart/land/chart_area.h"
#include "chart/land/inks.h"

namespace hexmap {

/// Draws the rivers, roads, bridges, walls and hex-sized buildings in an area of a chart.
void addLinesAndStructures(Drawing& drawing, const ChartedMapArea& land, const ChartColours& inks);

/// Draws only the decks of raised bridges, over a top-down picture that already shows the rest of the map.
void addDeckLines(Drawing& drawing, const ChartedMapArea& land, Colour ink, Colour deck);

}  // namespace hexmap
