#pragma once

#include "exchange/format.h"
#include "exchange/print/hex_top.h"
#include "exchange/print/print_settings.h"
#include "map/cell_rect.h"
#include "map/cell_set.h"

namespace hexmap {

/// A hidden dovetail joint in the base of a 3D print: a tab on one piece, and a socket under the next piece, which is
/// lowered onto the tab.
struct DovetailJoint {
  // The dovetail's length and half widths are in hex radii.
  static constexpr double kLength = 0.28;
  static constexpr double kHalfNeck = 0.13;
  static constexpr double kHalfHead = 0.21;

  bool tab = false;
  double height = 0;  ///< The height of the dovetail's tab, in millimetres.
};

/// One solid of a 3D print, which is either the whole map or a part that fits the printer's bed.
struct Print3dPiece {
  CellRect bounds;
  CellSet cells;    ///< The printed piece's cells. An empty set means all of the map's cells within `bounds`.
  int number = 0;   ///< The printed piece's number from 1, or 0 if the map is printed whole.
  Offset numbered;  ///< The cell under which the printed piece's number is engraved.
  /// The printed piece's dovetails, keyed by cell and edge direction.
  std::map<std::pair<Offset, int>, DovetailJoint> joints;

  [[nodiscard]] bool holds(const Map& map, Offset cell) const {
    return bounds.contains(cell) && (number == 0 ? map.grid.at(cell).absent == 0 : cells.contains(cell));
  }
};

/// Cuts the map into pieces that fit the 3D printer's bed, including their dovetail tabs, row by row from the
/// north-west. If the export option "bed" is unset, the whole map is one piece.
Result<std::vector<Print3dPiece>> printPiecesOf(const ExportRequest& what, const Print3dSettings& settings);

/// Returns the gap on every side between a dovetail's tab and its socket, in millimetres.
double clearanceOf(const ExportRequest& what, const Print3dSettings& settings);

/// Appends the side walls and the underside of a 3D-printed hex. `outline` is the border of the hex's upper surface.
void addHexBase(const Print3dSettings& settings, const Print3dPiece& piece, double clearance, Offset cell,
                const PrintedHexOutline& outline, Print3dTriangles& facets);

/// Returns the size of one dot of the bitmap font in which a printed piece's number is engraved, in millimetres.
double dotOf(const Print3dSettings& settings, int number);

}  // namespace hexmap
