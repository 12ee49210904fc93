#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "map/cell.h"
#include "map/cell_rect.h"
#include "map/chunk_tree.h"
#include "map/topology.h"

namespace hexmap {

/// The lowest and highest elevation of some cells. The default holds none.
struct LevelRange {
  int low = kMaxElevation;
  int high = kMinElevation;

  void include(int level) { include({level, level}); }
  void include(LevelRange other) { *this = {std::min(low, other.low), std::max(high, other.high)}; }
  bool operator==(const LevelRange&) const = default;
};

/// What some cells hold, in brief.
struct Extent {
  LevelRange levels;
  int surface = kMinElevation;  ///< The highest level of ground or water.
  std::uint64_t bits = 0;       ///< `layers()` as one word, which merges several times faster than a cell's fields.

  void include(const HexCell& cell) {
    include({{cell.level(), cell.level()}, cell.level() + cell.water, std::bit_cast<std::uint64_t>(cell)});
  }
  void include(const Extent& other) {
    levels.include(other.levels);
    surface = std::max(surface, other.surface);
    bits |= other.bits;
  }

  /// Has a bit set wherever any of the cells does.
  [[nodiscard]] HexCell layers() const { return std::bit_cast<HexCell>(bits); }

  /// Whether there is more than coloured ground.
  [[nodiscard]] bool hasScenery() const { return layers() != HexCell{layers().terrain, layers().elevation}; }
};

extern template class ChunkTree<HexCell, Extent>;

/// The cells of a map.
class HexGrid : public ChunkTree<HexCell, Extent> {
 public:
  using ChunkTree::ChunkTree;

  [[nodiscard]] Topology topology() const { return Topology(shape()); }
  [[nodiscard]] LevelRange levels() const { return extent().levels; }
};

using Chunk = HexGrid::Chunk;
using ChunkCells = HexGrid::Cells;
using PlacedChunk = HexGrid::PlacedChunk;

/// For each chunk in which two grids of one shape differ, the rectangle around the cells that do.
std::vector<CellRect> changedRects(const HexGrid& before, const HexGrid& after);

}  // namespace hexmap
