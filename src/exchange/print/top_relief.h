#pragma once

#include "exchange/print/print_settings.h"
#include "exchange/print/top_triangulation.h"
#include "plan/cell_plan.h"

namespace hexmap {

/// How one kind of line in a cell's plan is printed: as a groove, or as a ridge with a flat top.
struct LineRelief {
  /// The flat floor of a line takes this share of its width, and its two banks take the rest.
  static constexpr double kFloorShare = 0.75;

  double widthShare;  ///< The printed line has this share of its width in the plan.
  double floor;       ///< The height of the line's floor, in millimetres.
};

/// How rivers, roads, bridges and decks are printed in one cell. A line that the cell does not show has its floor
/// level with the top.
struct CellRelief {
  CellRelief(const PrintSettings& settings, const LocatedCell& cell);

  double top;  ///< The height of the cell's ground or water, in millimetres.
  LineRelief river;
  LineRelief road;
  LineRelief bridge;
  LineRelief deck;
};

/// Appends the top of a cell, with the lines and the spots of its plan. `surface` must hold the top's rim already.
void addTopRelief(const PrintSettings& settings, const Neighbourhood& cells, const CellPlan& plan,
                  TopTriangulation surface, Facets& facets);

}  // namespace hexmap
