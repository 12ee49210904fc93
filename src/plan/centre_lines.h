#pragma once

#include <span>
#include <vector>

#include "plan/cell_plan.h"

// Outputs that draw whole regular hexagons, such as the 2D chart and the 3D print, take a cell's rivers, roads and
// bridges as centre lines with widths.

namespace hexmap {

/// A point on the centre line of a river, a road or a bridge, with half of the width there. Both are in hex radii.
struct CentreLinePoint {
  glm::vec2 at;
  float halfWidth;
};

/// A centre line has at least two points. They are equal if it stands for a disc, such as a town square.
using CentreLine = std::vector<CentreLinePoint>;

/// The centre lines of one cell's rivers, roads and bridges. A line that leaves the cell runs all the way to the cell's
/// edge, where it meets the neighbour's line.
struct CentreLines {
  std::vector<CentreLine> rivers;
  std::vector<CentreLine> roads;
  std::vector<CentreLine> bridges;  ///< These low bridges carry roads over the cell's river.
  std::vector<CentreLine> decks;
};

/// Converts a cell's layout to centre lines. `top` must be the regular hexagon that `plan` was made with.
CentreLines centreLinesOf(const CellPlan& plan, const HexTopOutline& top);

/// Returns the distance from `point` to the nearest centre line, in multiples of half of that line's width there.
float halfWidthsFrom(std::span<const CentreLine> lines, glm::vec2 point);

}  // namespace hexmap
