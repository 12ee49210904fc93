#pragma once

#include "chart/drawing.h"
#include "chart/land/inks.h"
#include "chart/land/land.h"

namespace hexmap {

/// Trees, fields, houses and landmarks, and on bare ground or water the sign of its material. All keep clear of
/// rivers and roads, and can be told apart without colour.
void addSymbols(Drawing& drawing, const Land& land, const Inks& inks);

}  // namespace hexmap
