#pragma once

#include <cstring>
#include <functional>
#include <memory>
#include <vector>

#include "base/parallel.h"
#include "base/progress.h"
#include "map/cell_set.h"
#include "map/grid.h"

namespace hexmap {

/// Returns a copy of `grid`, which is any `ChunkTree`, with `change` applied to each chunk that `cells` touches. It is
/// the part of `changeCells` that is not templated on the callback.
template <class Grid>
Grid changeChunks(Grid grid, const CellSet& cells,
                  const std::function<void(Offset, const CellSet::Mask&, typename Grid::Cells&)>& change,
                  const Progress& progress) {
  std::vector<typename Grid::ChunkWithPosition> changed;
  std::vector<const CellSet::Mask*> masks;
  for (const auto& [place, mask] : cells.chunks()) {
    changed.push_back({place, nullptr});
    masks.push_back(&mask);
  }
  const auto changeOne = [&](std::size_t index) {
    const Offset place = changed[index].place;
    const auto& old = *grid.chunk(place);
    auto chunk = std::make_shared<typename Grid::Chunk>(old);
    change(place, *masks[index], chunk->cells);
    if (std::memcmp(chunk->cells.data(), old.cells.data(), sizeof(old.cells)) != 0)
      changed[index].chunk = grid.sealed(place, std::move(chunk));
  };
  parallelFor(changed.size(), changeOne, progress);
  std::erase_if(changed, [](const auto& placed) { return !placed.chunk; });
  grid.swapChunks(changed);
  return grid;
}

extern template HexGrid changeChunks(HexGrid, const CellSet&,
                                     const std::function<void(Offset, const CellSet::Mask&, ChunkCells&)>&,
                                     const Progress&);

/// Returns a copy of `grid` with `change(Offset, Cell&)` applied to each of `cells`, on several threads. Unchanged
/// chunks still share their memory with `grid`.
template <class Grid, class Change>
Grid changeCells(const Grid& grid, const CellSet& cells, const Change& change, const Progress& progress = {}) {
  const auto changeChunk = [&](Offset place, const CellSet::Mask& mask, typename Grid::Cells& chunk) {
    forEachIn(place, mask, [&](Offset cell) { change(cell, chunk[slotOf(cell)]); });
  };
  return changeChunks(grid, cells, changeChunk, progress);
}

/// Builds a grid by calling `make(Offset)` for each cell's value, on several threads.
template <class Grid = HexGrid, class Make>
Grid makeGrid(GridShape shape, const Make& make, const Progress& progress = {}) {
  return changeCells(Grid(shape), CellSet(shape.bounds()), [&](Offset at, auto& cell) { cell = make(at); }, progress);
}

/// Builds a grid from cells that are filled in any order, as by a file reader. Only the chunks that are written to take
/// memory. Threads may fill different chunks at once.
template <class Grid>
class ChunkTreeBuilder {
 public:
  explicit ChunkTreeBuilder(GridShape shape)
      : shape_(shape), places_(blocksOf(shape.bounds(), kChunkSide)), chunks_(places_.area()) {}

  /// Returns a writable reference to a cell, which must be on the map. The cells east of it, up to the edge of its 16 x
  /// 16 chunk, follow it in memory.
  auto& at(Offset cell) {
    auto& chunk = chunks_[(chunkOf(cell).row * places_.width()) + chunkOf(cell).col];
    if (!chunk) chunk = std::make_shared<typename Grid::Chunk>();
    return chunk->cells[slotOf(cell)];
  }

  Grid finish() && {
    Grid grid(shape_);
    std::vector<typename Grid::ChunkWithPosition> filled(chunks_.size());
    parallelFor(filled.size(), [&](std::size_t i) {
      const Offset place{static_cast<int>(i) % places_.width(), static_cast<int>(i) / places_.width()};
      if (chunks_[i]) filled[i] = {place, grid.sealed(place, std::move(chunks_[i]))};
    });
    std::erase_if(filled, [](const auto& placed) { return !placed.chunk; });
    grid.swapChunks(filled);
    return grid;
  }

 private:
  GridShape shape_;
  CellRect places_;
  std::vector<std::shared_ptr<typename Grid::Chunk>> chunks_;
};
using GridBuilder = ChunkTreeBuilder<HexGrid>;

/// Repairs roads that are stored on only one side of a hex edge: each of `cells` gets a road toward any neighbour whose
/// road leads to it.
HexGrid joinRoads(const HexGrid& grid, const CellSet& cells);

}  // namespace hexmap
