#include "map/grid.h"

#include "map/chunk_tree_members.h"

namespace hexmap {

template class ChunkTree<HexCell, CellSummary>;

std::vector<CellRect> changedRects(const HexGrid& before, const HexGrid& after) {
  std::vector<CellRect> rects;
  for (const Offset place : before.unsharedChunks(after)) {
    if (const CellRect rect = before.changedRect(after, place); !rect.empty()) rects.push_back(rect);
  }
  return rects;
}

}  // namespace hexmap
