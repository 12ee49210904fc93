#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "map/cell.h"
#include "map/cell_rect.h"
#include "map/chunk_tree.h"
#include "map/topology.h"

namespace hexmap {

extern template class ChunkTree<HexCell, CellSummary>;

/// The cells of a map.
class HexGrid : public ChunkTree<HexCell, CellSummary> {
 public:
  using ChunkTree::ChunkTree;

  /// Returns an object that says which cells exist and which are neighbours. It must not outlive this grid.
  [[nodiscard]] Topology topology() const { return Topology(shape(), extent().layers().absent != 0 ? this : nullptr); }
  /// The lowest and highest elevation on the map. Both are 0 if every cell is cut out.
  [[nodiscard]] ElevationRange levels() const {
    return extent().levels.empty() ? ElevationRange{0, 0} : extent().levels;
  }
};

using Chunk = HexGrid::Chunk;
using ChunkCells = HexGrid::Cells;
using ChunkWithPosition = HexGrid::ChunkWithPosition;

/// Compares two grids of the same shape, and returns the bounding box of the changed cells in each chunk.
std::vector<CellRect> changedRects(const HexGrid& before, const HexGrid& after);

}  // namespace hexmap
