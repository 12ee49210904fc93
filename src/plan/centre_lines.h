#pragma once

#include <span>
#include <vector>

#include "plan/cell_plan.h"

// A painter that works on whole regular hexagons, such as the chart or the print, takes a plan as centre lines.

namespace hexmap {

/// A point on the centre line of a river, a road or a bridge, with half of the width there. Both are in radii.
struct LinePoint {
  glm::vec2 at;
  float halfWidth;
};

/// A centre line has at least two points. They are equal if it stands for a disc, such as a town square.
using CentreLine = std::vector<LinePoint>;

/// The centre lines of one cell. A line that leaves the cell runs on from the rim of the top to the cell's own edge,
/// where it meets the neighbour's line.
struct CentreLines {
  std::vector<CentreLine> rivers;
  std::vector<CentreLine> roads;
  std::vector<CentreLine> bridges;  ///< These low bridges carry roads over the cell's river.
  std::vector<CentreLine> decks;
};

/// `top` must be the regular top that the plan was made on.
CentreLines centreLinesOf(const CellPlan& plan, const TopOutline& top);

/// Returns the distance from `point` to the nearest line, in multiples of half of that line's width there.
float halfWidthsFrom(std::span<const CentreLine> lines, glm::vec2 point);

}  // namespace hexmap
