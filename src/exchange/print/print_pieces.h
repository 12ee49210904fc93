#pragma once

#include "exchange/format.h"
#include "exchange/print/hex_top.h"
#include "exchange/print/print_plan.h"
#include "map/cell_rect.h"
#include "map/cell_set.h"

namespace hexmap {

/// A hidden dovetail in the base: a tab on one piece, and a socket under the next, which is set down over it.
struct Joint {
  // In radii.
  static constexpr double kLength = 0.28;
  static constexpr double kHalfNeck = 0.13;
  static constexpr double kHalfHead = 0.21;

  bool tab = false;
  double height = 0;  ///< Of the tab.
};

/// One solid.
struct PrintPiece {
  CellRect bounds;
  CellSet cells;                                   ///< Empty for all that exist within the bounds.
  int number = 0;                                  ///< 0 if the map is not cut.
  Offset numbered;                                 ///< The cell that has that underneath.
  std::map<std::pair<Offset, int>, Joint> joints;  ///< By cell and direction.

  [[nodiscard]] bool holds(const Map& map, Offset cell) const {
    return bounds.contains(cell) && (number == 0 ? map.grid.at(cell).absent == 0 : cells.contains(cell));
  }
};

/// Pieces that fit the option "bed" with their tabs, row by row from the north-west; or without it, the whole.
Result<std::vector<PrintPiece>> printPiecesOf(const Export& what, const PrintPlan& plan);

/// Between a tab and its socket, on every side.
double clearanceOf(const Export& what, const PrintPlan& plan);

/// Appends the walls and the underside of a cell whose top has that outline.
void addHexBase(const PrintPlan& plan, const PrintPiece& piece, double clearance, Offset cell,
                const HexOutline& outline, Facets& facets);

/// The side of one dot of its number.
double dotOf(const PrintPlan& plan, int number);

}  // namespace hexmap
