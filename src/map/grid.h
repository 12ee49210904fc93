#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "map/cell.h"
#include "map/cell_rect.h"
#include "map/result.h"

namespace hexmap {

inline constexpr int kMaxMapSide = 4096;

/// Refuses a size that no map may have, with the size and the limit.
Result<> checkMapSize(std::int64_t width, std::int64_t height);

struct GridShape {
  int width = 1;
  int height = 1;
  Layout layout;

  [[nodiscard]] constexpr CellRect bounds() const { return {{0, 0}, {width, height}}; }
  [[nodiscard]] constexpr bool contains(Offset cell) const { return bounds().contains(cell); }
  bool operator==(const GridShape&) const = default;
};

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

inline constexpr int kChunkSide = 16;
using ChunkCells = std::array<HexCell, std::size_t{kChunkSide} * kChunkSide>;

/// The chunk that holds a cell on the map, as a column and a row of chunks.
constexpr Offset chunkOf(Offset cell) { return {cell.col >> 4, cell.row >> 4}; }

/// Where a cell lies in its chunk's `ChunkCells`.
constexpr int slotOf(Offset cell) { return ((cell.row & 15) * kChunkSide) + (cell.col & 15); }

/// The unit of copying and of meshing. Slots beyond the edge of the map mean nothing.
struct Chunk {
  ChunkCells cells;
  Extent extent;
};

struct PlacedChunk {
  Offset place;
  std::shared_ptr<const Chunk> chunk;
};

/// The cells of a map, in shared and immutable chunks. A copy is one pointer, and never changes with
/// the original, so other threads can read it without locks. `grid_edit.h` makes changed grids.
class HexGrid {
 public:
  /// Chunks are grouped in square pages, so that copies and comparisons skip most of a large map.
  static constexpr int kPageSide = kChunkSide * kChunkSide;

  HexGrid() : HexGrid(GridShape{}) {}
  /// The size must pass `checkMapSize`.
  explicit HexGrid(GridShape shape, HexCell fill = {});

  [[nodiscard]] const GridShape& shape() const { return shape_; }
  [[nodiscard]] Layout layout() const { return shape_.layout; }
  [[nodiscard]] CellRect bounds() const { return shape_.bounds(); }
  [[nodiscard]] bool contains(Offset cell) const { return shape_.contains(cell); }

  /// `cell` must be on the map.
  [[nodiscard]] const HexCell& at(Offset cell) const { return chunk(chunkOf(cell))->cells[slotOf(cell)]; }

  [[nodiscard]] const std::shared_ptr<const Chunk>& chunk(Offset place) const {
    return page(chunkOf(place))->chunks[slotOf(place)];
  }

  /// The part of the map that a chunk covers.
  [[nodiscard]] CellRect chunkBounds(Offset place) const { return overlap(cellsOf(place, kChunkSide), bounds()); }

  /// Takes in every cell of `rect` that is on the map. It is exact for the whole map and for up to 64
  /// cells; otherwise it may take in cells nearby, which keeps it quick.
  [[nodiscard]] Extent extentIn(CellRect rect) const;
  [[nodiscard]] LevelRange levels() const { return extent().levels; }
  [[nodiscard]] const Extent& extent() const { return root_->extent; }

  /// Puts each chunk in its place, and leaves in `chunks` the ones that were there.
  void swapChunks(std::span<PlacedChunk> chunks);

  /// The places where `other`, which must have the same shape, does not share this grid's chunk.
  [[nodiscard]] std::vector<Offset> unsharedChunks(const HexGrid& other) const;

  bool operator==(const HexGrid& other) const;

 private:
  struct Page {
    std::array<std::shared_ptr<const Chunk>, std::size_t{kChunkSide} * kChunkSide> chunks;
    /// Those of the chunks, side by side: reading each from its chunk would miss the cache.
    std::array<Extent, std::size_t{kChunkSide} * kChunkSide> extents;
    Extent extent;
  };

  struct Root {
    std::vector<std::shared_ptr<const Page>> pages;
    Extent extent;
  };

  [[nodiscard]] int pageIndex(Offset place) const { return (place.row * pagesAcross_) + place.col; }
  [[nodiscard]] const std::shared_ptr<const Page>& page(Offset place) const { return root_->pages[pageIndex(place)]; }
  [[nodiscard]] CellRect chunksInPage(Offset place) const;

  GridShape shape_;
  int pagesAcross_;
  std::shared_ptr<const Root> root_;
};

/// For each chunk in which two grids of one shape differ, the rectangle around the cells that do.
std::vector<CellRect> changedRects(const HexGrid& before, const HexGrid& after);

}  // namespace hexmap
