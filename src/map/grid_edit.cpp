#include "map/grid_edit.h"

#include "map/landscape.h"

namespace hexmap {
template HexGrid changeChunks(HexGrid, const CellSet&,
                              const std::function<void(Offset, const CellSet::Mask&, ChunkCells&)>&, const Progress&);

HexGrid joinRoads(const HexGrid& grid, const CellSet& cells) {
  CellSet broken;
  const auto follow = [&](Offset at) {
    const HexCell& cell = grid.at(at);
    if (cell.roads == 0 || cell.absent != 0) return;
    grid.topology().forEachNeighbour(at, [&](int direction, Offset next) {
      if (hasEdge(cell.roads, direction) && !hasEdge(grid.at(next).roads, opposite(direction)) && cells.contains(next))
        broken.insert(next);
    });
  };
  for (const auto& [chunk, mask] : cells.chunks()) {
    const CellRect reach = grown(grid.chunkBounds(chunk), 1);
    if (grid.extentIn(reach).layers().roads != 0)
      forEachPartOnMap(grid.shape(), reach, [&](CellRect part) { forEachIn(part, follow); });
  }
  return changeCells(grid, broken, [&](Offset at, HexCell& cell) {
    grid.topology().forEachNeighbour(at, [&](int direction, Offset next) {
      if (hasEdge(grid.at(next).roads, opposite(direction))) cell.roads |= edgeBit(direction);
    });
  });
}

}  // namespace hexmap
