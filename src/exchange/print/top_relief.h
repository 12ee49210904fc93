#pragma once

#include "exchange/print/print_settings.h"
#include "exchange/print/top_triangulation.h"
#include "plan/cell_plan.h"

namespace hexmap {

/// The cross-section of a 3D-printed river, road or bridge, which is a groove or a flat-topped ridge.
struct PrintedCrossSection {
  /// The flat middle of a printed river or road takes this fraction of its width, and its two banks take the rest.
  static constexpr double kFloorShare = 0.75;

  double widthShare;  ///< The printed width of the river or road, as a fraction of its width on the map.
  double floor;       ///< The printed height of the flat middle of the river or road, in millimetres.
};

/// The cross-sections of the 3D-printed rivers, roads, bridges and bridge decks in one cell. One that the cell does not
/// show is level with the cell's surface.
struct CellCrossSections {
  CellCrossSections(const Print3dSettings& settings, const CellWithPosition& cell);

  double top;  ///< The printed height of the cell's ground or water, in millimetres.
  PrintedCrossSection river;
  PrintedCrossSection road;
  PrintedCrossSection bridge;
  PrintedCrossSection deck;
};

/// Appends the central plateau of a 3D-printed hex, with its rivers, roads, trees and houses. `surface` must already
/// hold the vertices on the plateau's rim.
void addTopRelief(const Print3dSettings& settings, const Neighbourhood& cells, const CellPlan& plan,
                  PlateauTriangulation surface, Print3dTriangles& facets);

}  // namespace hexmap
