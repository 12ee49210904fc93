#include "map/players/seen_items.h"

namespace hexmap {

CellSet cellsOfChunks(const HexGrid& grid, const ChunkSet& chunks) {
  CellSet cells;
  forEachIn(chunks, [&](Offset chunk) { cells |= CellSet(grid.chunkBounds(chunk)); });
  return cells;
}

ChunkSet chunksNear(const HexGrid& grid, const ChunkSet& chunks, int reach) {
  ChunkSet near;
  forEachIn(chunks, [&](Offset chunk) {
    forEachPartOnMap(grid.shape(), grown(grid.chunkBounds(chunk), reach),
                     [&](CellRect part) { near |= ChunkSet(blocksOf(part, kChunkSide)); });
  });
  return near;
}

bool SeenItemNumbering::renumber() {
  const bool lostOne = std::ranges::any_of(order, [&](std::size_t item) { return hexes[item] == 0; });
  if (lostOne) order.clear();
  for (std::size_t item = 0; item < hexes.size(); ++item) {
    if (hexes[item] == 0 || (std::cmp_less(numbers[item], order.size()) && order[numbers[item]] == item)) continue;
    numbers[item] = static_cast<int>(order.size());
    order.push_back(item);
  }
  return lostOne;
}

}  // namespace hexmap
