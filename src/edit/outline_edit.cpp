#include "edit/outline_edit.h"

#include "map/grid_edit.h"

namespace hexmap {

HexGrid setAbsent(const HexGrid& grid, const CellSet& cells, bool absent, const Progress& progress) {
  const HexGrid changed = changeCells(grid, cells, [absent](Offset, HexCell& cell) { cell.absent = absent; }, progress);
  // A road that ended at the map's outline may now reach a cell that is no longer cut out, so the roads are joined up
  // again.
  return absent || cells.empty() ? changed : joinRoads(changed, cellsOnMap(grid.shape(), grown(cells.bounds(), 1)));
}

}  // namespace hexmap
