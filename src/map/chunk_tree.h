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
/// Where a cell lies in its chunk.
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
  /// The unit of copying and of meshing. Slots beyond the edge of the map mean nothing.
  struct Chunk {
    Cells cells;
    Summary extent;
  };
  struct PlacedChunk {
    Offset place;
    std::shared_ptr<const Chunk> chunk;
  };

  /// One blank cell. It takes no memory.
  ChunkTree();
  /// The size must pass `checkMapSize`.
  explicit ChunkTree(GridShape shape, Cell fill = {});

  [[nodiscard]] const GridShape& shape() const { return shape_; }
  [[nodiscard]] Layout layout() const { return shape_.layout; }
  [[nodiscard]] CellRect bounds() const { return shape_.bounds(); }
  [[nodiscard]] bool contains(Offset cell) const { return shape_.contains(cell); }

  /// `cell` must be on the map.
  [[nodiscard]] const Cell& at(Offset cell) const { return chunk(chunkOf(cell))->cells[slotOf(cell)]; }
  [[nodiscard]] const std::shared_ptr<const Chunk>& chunk(Offset place) const {
    return page(chunkOf(place))->chunks[slotOf(place)];
  }
  /// The part of the map that a chunk covers.
  [[nodiscard]] CellRect chunkBounds(Offset place) const { return overlap(cellsOf(place, kChunkSide), bounds()); }

  /// Takes in the cell at every place of `rect`. It is exact for the whole map and for up to 64 cells; otherwise
  /// it may take in cells nearby, which keeps it quick.
  [[nodiscard]] Summary extentIn(CellRect rect) const;
  [[nodiscard]] const Summary& extent() const { return root_->extent; }

  /// Makes new cells for `place` fit to go into the tree: it sums them up, or gives the one blank chunk that all share.
  [[nodiscard]] std::shared_ptr<const Chunk> sealed(Offset place, std::shared_ptr<Chunk> fresh) const;
  /// Puts each chunk in its place, and leaves in `chunks` the ones that were there.
  void swapChunks(std::span<PlacedChunk> chunks);

  /// The cells stay as they are.
  void setWrap(bool wrap) { shape_.wrap = wrap; }

  // `other` must have the same shape.

  /// The places where `other` does not share this tree's chunk.
  [[nodiscard]] std::vector<Offset> unsharedChunks(const ChunkTree& other) const;
  /// The rectangle around the cells of a chunk that differ in `other`.
  [[nodiscard]] CellRect changedRect(const ChunkTree& other, Offset place) const;

  bool operator==(const ChunkTree& other) const;

 private:
  struct Page {
    std::array<std::shared_ptr<const Chunk>, kChunkSlots> chunks;
    /// Those of the chunks, side by side: reading each from its chunk would miss the cache.
    std::array<Summary, kChunkSlots> extents;
    Summary extent;
  };
  struct Root {
    std::vector<std::shared_ptr<const Page>> pages;
    Summary extent;
  };

  static std::shared_ptr<const Chunk> uniformChunk(Cell fill);
  /// `rect` must lie on the map.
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
