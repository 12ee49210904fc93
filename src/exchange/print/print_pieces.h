#pragma once

#include "exchange/format.h"
#include "exchange/print/hex_top.h"
#include "exchange/print/print_settings.h"
#include "map/cell_rect.h"
#include "map/cell_set.h"

namespace hexmap {

/// A hidden dovetail in the base: a tab on one piece, and a socket under the next, which is set down over it.
struct DovetailJoint {
  // These sizes are in hex radii.
  static constexpr double kLength = 0.28;
  static constexpr double kHalfNeck = 0.13;
  static constexpr double kHalfHead = 0.21;

  bool tab = false;
  double height = 0;  ///< The tab's height, in millimetres.
};

/// One solid of a print, which is either the whole map or a part that fits the printer's bed.
struct PrintPiece {
  CellRect bounds;
  CellSet cells;    ///< An empty set stands for all cells that exist within the bounds.
  int number = 0;   ///< The piece's number is 0 if the map is not cut.
  Offset numbered;  ///< The number is engraved underneath this cell.
  std::map<std::pair<Offset, int>, DovetailJoint> joints;  ///< The joints are keyed by cell and direction.

  [[nodiscard]] bool holds(const Map& map, Offset cell) const {
    return bounds.contains(cell) && (number == 0 ? map.grid.at(cell).absent == 0 : cells.contains(cell));
  }
};

/// Cuts the map into pieces that fit the option "bed" with their tabs, row by row from the north-west. Without that
/// option, the whole map is one piece.
Result<std::vector<PrintPiece>> printPiecesOf(const Export& what, const PrintSettings& settings);

/// Returns the gap between a tab and its socket on every side, in millimetres.
double clearanceOf(const Export& what, const PrintSettings& settings);

/// Appends the walls and the underside of a cell whose top has that outline.
void addHexBase(const PrintSettings& settings, const PrintPiece& piece, double clearance, Offset cell,
                const HexOutline& outline, Facets& facets);

/// Returns the side of one dot of an engraved piece number, in millimetres.
double dotOf(const PrintSettings& settings, int number);

}  // namespace hexmap
