#pragma once

#include "chart/drawing.h"
#include "chart/land/inks.h"
#include "chart/land/land.h"
#include "chart/land/relief.h"

namespace hexmap {

/// All of a chart but its words.
void addChartLand(Drawing& drawing, const Land& land, const Inks& inks, const Tones& tones, bool grid);

}  // namespace hexmap
