#include "edit/paint.h"

#include "map/grid_edit.h"
#include "map/landscape.h"

namespace hexmap {

HexGrid paintCells(const HexGrid& grid, const CellSet& cells, BrushTerrainAndLevel paint, const Progress& progress) {
  const auto apply = [paint](Offset, HexCell& cell) {
    if (paint.terrain) cell.terrain = *paint.terrain;
    if (paint.elevation) moveGround(cell, *paint.elevation);
  };
  return changeCells(grid, cells, apply, progress);
}

}  // namespace hexmap
