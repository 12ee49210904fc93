#pragma once

#include "chart/drawing.h"
#include "chart/land/chart_area.h"
#include "chart/land/inks.h"
#include "chart/land/relief.h"

namespace hexmap {

/// Draws everything in a chart except its text.
void addChartLand(Drawing& drawing, const ChartedMapArea& land, const ChartColours& inks,
                  const ElevationBrightness& tones, bool grid);

}  // namespace hexmap
