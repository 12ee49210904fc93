#pragma once

#include <memory>
#include <span>

#include "map/cell_rect.h"
#include "map/grid_shape.h"

namespace hexmap {

inline constexpr int kChunkSide = 16;
inline constexpr std::size_t kChunkSlots = std::size_t{kChunkSide} * kChunkSide;

/// The chunk that holds a cell on the map, as a column and a row of chunks.
constexpr Offset chunkOf(Offset cell) { return {cell.col >> 4, cell.row >> 4}; }
/// The index of a cell in its chunk's array.
constexpr int slotOf(Offset cell) { return ((cell.row & 15) * kChunkSide) + (cell.col & 15); }

/// A value for each cell of a map, in shared and immutable chunks. A copy is one pointer, and never changes with the
/// original, so other threads can read it without locks. `grid_edit.h` makes changed ones.
///
/// Equal `Cell`s must have equal bytes. A `Summary` says in brief what some cells hold: it starts with none, and can
/// `include` a cell or another summary. The one file that instantiates a kind of tree includes `chunk_tree_members.h`.
template <class Cell, class Summary>
class ChunkTree {
 public:
  /// Chunks are grouped in square pages, so that copies and comparisons skip most of a large map.
  static constexpr int kPageSide = kChunkSide * kChunkSide;

  using Cells = std::array<Cell, kChunkSlots>;
  /// A block of 16 x 16 cells, which is the unit of copying and of meshing. Slots beyond the map's edge are unused.
  struct Chunk {
    Cells cells;
    Summary extent;
  };
  struct PlacedChunk {
    Offset place;
    std::shared_ptr<const Chunk> chunk;
  };

  /// Makes a tree with one blank cell, without allocating memory.
  ChunkTree();
  /// Makes a tree in which every cell is `fill`. The size must pass `checkMapSize`.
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

  /// A summary of the cells in `rect`. It is exact for the whole map and for up to 64 cells. For other rectangles it
  /// may include nearby cells, which keeps it quick.
  [[nodiscard]] Summary extentIn(CellRect rect) const;
  [[nodiscard]] const Summary& extent() const { return root_->extent; }

  /// Prepares a new chunk for the tree by computing its summary. A blank chunk is replaced by the one shared blank
  /// chunk.
  [[nodiscard]] std::shared_ptr<const Chunk> sealed(Offset place, std::shared_ptr<Chunk> fresh) const;
  /// Swaps each of `chunks` with the chunk that the tree has at its position.
  void swapChunks(std::span<PlacedChunk> chunks);

  /// Sets whether the map's east edge joins its west edge. No cell changes.
  void setWrap(bool wrap) { shape_.wrap = wrap; }

  // In the comparisons below, `other` must have the same shape as this tree.

  /// The positions of the chunks that `other` does not share with this tree, found by comparing pointers.
  [[nodiscard]] std::vector<Offset> unsharedChunks(const ChunkTree& other) const;
  /// The rectangle around the cells of a chunk that differ in `other`.
  [[nodiscard]] CellRect changedRect(const ChunkTree& other, Offset place) const;

  bool operator==(const ChunkTree& other) const;

 private:
  struct Page {
    std::array<std::shared_ptr<const Chunk>, kChunkSlots> chunks;
    /// A copy of each chunk's summary, kept in one array to avoid cache misses.
    std::array<Summary, kChunkSlots> extents;
    Summary extent;
  };
  struct Root {
    std::vector<std::shared_ptr<const Page>> pages;
    Summary extent;
  };

  static std::shared_ptr<const Chunk> uniformChunk(Cell fill);
  /// Adds the cells of `rect`, which must lie on the map, to the summary `extent`.
  void includeIn(Summary& extent, CellRect rect) const;
  [[nodiscard]] int pageIndex(Offset place) const { return (place.row * pagesAcross_) + place.col; }
  [[nodiscard]] const std::shared_ptr<const Page>& page(Offset place) const { return root_->pages[pageIndex(place)]; }
  [[nodiscard]] CellRect chunksInPage(Offset place) const {
    return blocksOf(overlap(cellsOf(place, kPageSide), bounds()), kChunkSide);
  }

  GridShape shape_;
  int pagesAcross_ = 1;
  std::shared_ptr<const Root> root_;
};

}  // namespace hexmap
