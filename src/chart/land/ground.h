#pragma once

#include "chart/drawing.h"
#include "chart/land/inks.h"
#include "chart/land/land.h"
#include "chart/land/relief.h"

namespace hexmap {

/// Draws everything in a chart except its text.
void addChartLand(Drawing& drawing, const Land& land, const Inks& inks, const Tones& tones, bool grid);

}  // namespace hexmap
