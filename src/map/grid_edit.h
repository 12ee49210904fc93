#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "map/cell_set.h"
#include "map/grid.h"
#include "map/progress.h"

namespace hexmap {

/// The untemplated part of `changeCells`.
HexGrid changeChunks(HexGrid grid, const CellSet& cells,
                     const std::function<void(Offset, const CellSet::Mask&, ChunkCells&)>& change,
                     const Progress& progress);

/// A copy of `grid` in which `change(Offset, HexCell&)` has been applied to each of `cells`, on several threads.
/// Chunks that come out the same stay shared.
template <class Change>
HexGrid changeCells(const HexGrid& grid, const CellSet& cells, const Change& change, const Progress& progress = {}) {
  const auto changeChunk = [&](Offset place, const CellSet::Mask& mask, ChunkCells& chunk) {
    forEachIn(place, mask, [&](Offset cell) { change(cell, chunk[slotOf(cell)]); });
  };
  return changeChunks(grid, cells, changeChunk, progress);
}

/// A grid whose cells are `make(Offset)`, which is called on several threads.
template <class Make>
HexGrid makeGrid(GridShape shape, const Make& make, const Progress& progress = {}) {
  return changeCells(
      HexGrid(shape), CellSet(shape.bounds()), [&](Offset at, HexCell& cell) { cell = make(at); }, progress);
}

/// Cells that a reader fills in any order. Memory is taken only for the chunks that it reaches.
class GridBuilder {
 public:
  explicit GridBuilder(GridShape shape);

  /// `cell` must be on the map. The rest of its row within the chunk follows it in memory.
  HexCell& at(Offset cell);

  HexGrid finish() &&;

 private:
  GridShape shape_;
  CellRect places_;
  std::vector<std::shared_ptr<Chunk>> chunks_;
};

/// Completes, within `cells`, every road that only the cell on the other side of the edge has.
HexGrid joinRoads(const HexGrid& grid, const CellSet& cells);

}  // namespace hexmap
