#include "map/grid_edit.h"

#include "map/landscape.h"

namespace hexmap {
template HexGrid changeChunks(HexGrid, const CellSet&,
                              const std::function<void(Offset, const CellSet::Mask&, ChunkCells&)>&, const Progress&);

HexGrid joinRoads(const HexGrid& grid, const CellSet& cells) {
  CellSet nearRoads;
  for (const auto& [chunk, mask] : cells.chunks()) {
    if (grid.extentIn(grown(grid.chunkBounds(chunk), 1)).layers().roads != 0) nearRoads.insert(chunk, mask);
  }
  return changeCells(grid, nearRoads, [&](Offset at, HexCell& cell) {
    if (cell.absent != 0) return;
    grid.topology().forEachNeighbour(at, [&](int direction, Offset next) {
      if (hasEdge(grid.at(next).roads, opposite(direction))) cell.roads |= edgeBit(direction);
    });
  });
}

}  // namespace hexmap
