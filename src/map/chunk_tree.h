#pragma once

#include <memory>
#include <span>

#include "map/cell_rect.h"
#include "map/grid_shape.h"

namespace hexmap {

inline constexpr int kChunkSide = 16;
inline constexpr std::size_t kChunkSlots = std::size_t{kChunkSide} * kChunkSide;

/// Returns the column and row of the 16 x 16 chunk that holds `cell`.
constexpr Offset chunkOf(Offset cell) { return {cell.col >> 4, cell.row >> 4}; }
/// Returns a cell's index in the array of the 16 x 16 chunk that holds it.
constexpr int slotOf(Offset cell) { return ((cell.row & 15) * kChunkSide) + (cell.col & 15); }

/// A persistent grid with a value for each cell of a map, stored in shared, immutable chunks. Copying it copies one
/// pointer, and other threads can read a copy without locks. The functions in `grid_edit.h` make edited copies.
///
/// Equal `Cell`s must have equal bytes. A `Summary` aggregates cell values: it starts empty, and can `include` a cell
/// or another summary. Only the file that explicitly instantiates this template includes `chunk_tree_members.h`.
template <class Cell, class Summary>
class ChunkTree {
 public:
  /// The side of a page, in cells. A page groups 16 x 16 chunks, so that copies and comparisons can skip most of a
  /// large map.
  static constexpr int kPageSide = kChunkSide * kChunkSide;

  using Cells = std::array<Cell, kChunkSlots>;
  /// A block of 16 x 16 cells, which is the unit of copying and of meshing. Slots beyond the map's edge are unused.
  struct Chunk {
    Cells cells;
    Summary extent;
  };
  struct ChunkWithPosition {
    Offset place;
    std::shared_ptr<const Chunk> chunk;
  };

  /// Makes a grid of one blank cell, without allocating memory.
  ChunkTree();
  /// Makes a grid in which every cell is `fill`. The grid's size must pass `checkMapSize`.
  explicit ChunkTree(GridShape shape, Cell fill = {});

  [[nodiscard]] const GridShape& shape() const { return shape_; }
  [[nodiscard]] Layout layout() const { return shape_.layout; }
  [[nodiscard]] CellRect bounds() const { return shape_.bounds(); }
  [[nodiscard]] bool contains(Offset cell) const { return shape_.contains(cell); }

  /// The value of a cell, which must be on the map.
  [[nodiscard]] const Cell& at(Offset cell) const { return chunk(chunkOf(cell))->cells[slotOf(cell)]; }
  [[nodiscard]] const std::shared_ptr<const Chunk>& chunk(Offset place) const {
    return page(chunkOf(place))->chunks[slotOf(place)];
  }
  /// The part of the map that a chunk covers.
  [[nodiscard]] CellRect chunkBounds(Offset place) const { return overlap(cellsOf(place, kChunkSide), bounds()); }

  /// Summarises the cell values in `rect`. The summary is exact for the whole map and for up to 64 cells. For other
  /// rectangles it may include nearby cells, which keeps it quick.
  [[nodiscard]] Summary extentIn(CellRect rect) const;
  [[nodiscard]] const Summary& extent() const { return root_->extent; }

  /// Prepares a newly filled chunk of cells for storing, by computing the summary of its values. An all-blank chunk is
  /// replaced by a shared one, to save memory.
  [[nodiscard]] std::shared_ptr<const Chunk> sealed(Offset place, std::shared_ptr<Chunk> fresh) const;
  /// Swaps each of `chunks` with the chunk that this grid holds at the same position.
  void swapChunks(std::span<ChunkWithPosition> chunks);

  /// Sets whether the map's east edge joins its west edge. No cell changes.
  void setWrap(bool wrap) { shape_.wrap = wrap; }

  // To compare two chunk trees with the functions below, both must have the same size and hex layout.

  /// Returns the positions of the chunks that this grid and `other` do not share in memory. Only pointers are compared.
  [[nodiscard]] std::vector<Offset> unsharedChunks(const ChunkTree& other) const;
  /// Returns the bounding box of the cells that differ between this grid and `other`, within the chunk at `place`.
  [[nodiscard]] CellRect changedRect(const ChunkTree& other, Offset place) const;

  bool operator==(const ChunkTree& other) const;

 private:
  struct PageOfChunks {
    std::array<std::shared_ptr<const Chunk>, kChunkSlots> chunks;
    /// A copy of each chunk's summary, kept in one array to avoid cache misses.
    std::array<Summary, kChunkSlots> extents;
    Summary extent;
  };
  struct ChunkTreeRoot {
    std::vector<std::shared_ptr<const PageOfChunks>> pages;
    Summary extent;
  };

  static std::shared_ptr<const Chunk> uniformChunk(Cell fill);
  /// Adds the cells of `rect`, which must lie on the map, to the summary `extent`.
  void includeIn(Summary& extent, CellRect rect) const;
  [[nodiscard]] int pageIndex(Offset place) const { return (place.row * pagesAcross_) + place.col; }
  [[nodiscard]] const std::shared_ptr<const PageOfChunks>& page(Offset place) const {
    return root_->pages[pageIndex(place)];
  }
  [[nodiscard]] CellRect chunksInPage(Offset place) const {
    return blocksOf(overlap(cellsOf(place, kPageSide), bounds()), kChunkSide);
  }

  GridShape shape_;
  int pagesAcross_ = 1;
  std::shared_ptr<const ChunkTreeRoot> root_;
};

}  // namespace hexmap
