#include "map/grid_edit.h"

#include <cstring>

#include "map/landscape.h"
#include "map/parallel.h"

namespace hexmap {
namespace {

void summarise(Chunk& chunk, CellRect onMap) {
  Extent extent;
  forEachIn(onMap, [&](Offset cell) { extent.include(chunk.cells[slotOf(cell)]); });
  chunk.extent = extent;
}

}  // namespace

HexGrid changeChunks(HexGrid grid, const CellSet& cells,
                     const std::function<void(Offset, const CellSet::Mask&, ChunkCells&)>& change,
                     const Progress& progress) {
  std::vector<PlacedChunk> changed;
  std::vector<const CellSet::Mask*> masks;
  for (const auto& [place, mask] : cells.chunks()) {
    changed.push_back({place, nullptr});
    masks.push_back(&mask);
  }
  const auto changeOne = [&](std::size_t index) {
    const Offset place = changed[index].place;
    const Chunk& old = *grid.chunk(place);
    auto chunk = std::make_shared<Chunk>(old);
    change(place, *masks[index], chunk->cells);
    if (std::memcmp(chunk->cells.data(), old.cells.data(), sizeof(ChunkCells)) == 0) return;
    summarise(*chunk, grid.chunkBounds(place));
    changed[index].chunk = std::move(chunk);
  };
  parallelFor(changed.size(), changeOne, progress);
  std::erase_if(changed, [](const PlacedChunk& placed) { return !placed.chunk; });
  grid.swapChunks(changed);
  return grid;
}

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
    if (!chunk) return;
    summarise(*chunk, grid.chunkBounds(place));
    filled.push_back({place, std::move(chunk)});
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
    for (int direction = 0; direction < kDirections; ++direction) {
      const Offset next = neighbour(grid.layout(), at, direction);
      if (grid.contains(next) && hasEdge(grid.at(next).roads, opposite(direction))) cell.roads |= edgeBit(direction);
    }
  });
}

}  // namespace hexmap
