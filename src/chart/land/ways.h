#pragma once

#include "chart/drawing.h"
#include "chart/land/inks.h"
#include "chart/land/land.h"

namespace hexmap {

/// Strokes the rivers, roads, bridges and walls of the cells' plans, and fills their structures.
void addLinesAndStructures(Drawing& drawing, const Land& land, const Inks& inks);

/// Strokes only the decks of raised bridges, for a picture that shows the rest already.
void addDeckLines(Drawing& drawing, const Land& land, Colour ink, Colour deck);

}  // namespace hexmap
