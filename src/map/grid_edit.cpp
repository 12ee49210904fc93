#include "map/grid_edit.h"

#include "map/landscape.h"

namespace hexmap {
template HexGrid changeChunks(HexGrid, const CellSet&,
                              const std::function<void(Offset, const CellSet::Mask&, ChunkCells&)>&, const Progress&);

GridBuilder::GridBuilder(GridShape shape)
    : shape_(shape), places_(blocksOf(shape.bounds(), kChunkSide)), chunks_(places_.area()) {}

HexCell& GridBuilder::at(Offset cell) {
  std::shared_ptr<Chunk>& chunk = chunks_[(chunkOf(cell).row * places_.width()) + chunkOf(cell).col];
  if (!chunk) chunk = std::make_shared<Chunk>();
  return chunk->cells[slotOf(cell)];
}

HexGrid GridBuilder::finish() && {
  HexGrid grid(shape_);
  std::vector<PlacedChunk> filled;
  auto next = chunks_.begin();
  forEachIn(places_, [&](Offset place) {
    std::shared_ptr<Chunk> chunk = std::move(*next++);
    if (chunk) filled.push_back({place, grid.sealed(place, std::move(chunk))});
  });
  grid.swapChunks(filled);
  return grid;
}

HexGrid joinRoads(const HexGrid& grid, const CellSet& cells) {
  CellSet nearRoads;
  for (const auto& [chunk, mask] : cells.chunks()) {
    if (grid.extentIn(grown(grid.chunkBounds(chunk), 1)).layers().roads != 0) nearRoads.insert(chunk, mask);
  }
  return changeCells(grid, nearRoads, [&](Offset at, HexCell& cell) {
    grid.topology().forEachNeighbour(at, [&](int direction, Offset next) {
      if (hasEdge(grid.at(next).roads, opposite(direction))) cell.roads |= edgeBit(direction);
    });
  });
}

}  // namespace hexmap
