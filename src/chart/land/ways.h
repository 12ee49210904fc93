#pragma once

#include "chart/drawing.h"
#include "chart/land/inks.h"
#include "chart/land/land.h"

namespace hexmap {

/// A river or a road through one cell: a spline, in radii from its middle.
struct Way {
  std::vector<glm::dvec2> points;
  double width = 0;
};

std::vector<Way> waysIn(const Land& land, Offset at);

void addRiverLines(Drawing& drawing, const Land& land, const Inks& inks);
/// With their bridges.
void addRoadLines(Drawing& drawing, const Land& land, const Inks& inks);
/// The bridges alone.
void addDeckLines(Drawing& drawing, const Land& land, Colour ink, Colour deck);
/// Structures, and the walls of towns.
void addMasonry(Drawing& drawing, const Land& land, const Inks& inks);

}  // namespace hexmap
