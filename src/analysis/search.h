#pragma once

#include <tuple>

#include "analysis/movement.h"
#include "base/progress.h"
#include "map/cell_set.h"

namespace hexmap {

/// Hands out cells in about the order of a key that never falls far: a whole bucket of keys at a time. That is several
/// times quicker than a heap.
class BucketQueue {
 public:
  struct Entry {
    double cost;
    Offset cell;
  };

  explicit BucketQueue(double width) : perKey_(1 / width) {}

  /// A key before the present bucket counts as in it.
  [[gnu::always_inline]] void push(double key, const Entry& entry) {
    const double ahead = (key - start_) * perKey_;
    if (ahead < kBuckets) {
      near_[std::max(current_, static_cast<int>(std::max(ahead, 0.0)))].push_back(entry);
    } else {
      far_.emplace(key, entry);
    }
  }

  /// Lets the keys begin again from 0. It must be empty.
  void restart() { std::tie(start_, current_) = std::pair(0.0, 0); }

  /// Swaps the next entries into `batch`, and returns the least key that they or any later ones can have. Nothing once
  /// it is empty.
  std::optional<double> take(std::vector<Entry>& batch);

 private:
  static constexpr int kBuckets = 256;

  double perKey_;
  double start_ = 0;  ///< Of the first bucket.
  int current_ = 0;
  std::array<std::vector<Entry>, kBuckets> near_;
  std::multimap<double, Entry> far_;
};

/// The cheapest ways from some cells to the others. Memory is taken only for the chunks that it reaches.
class Search {
 public:
  /// The tag of a cell that two seeds reach equally cheaply, when tags name seeds.
  static constexpr int kTied = -1;

  /// What a cell's tag tells.
  enum class Tags : std::uint8_t { kArrival, kSeed };

  struct Limits {
    std::optional<Offset> goal;  ///< It stops once no cheaper way there can be left.
    double budget = kNoStep;
    const CellSet* within = nullptr;  ///< All cells, if null.
    std::int64_t mostCells = INT64_MAX;
    double pause = kNoStep;  ///< It stops once all cells of up to this cost are final, and can be run again.
  };

  /// `grid` and `movement` must outlive it. One that is `backward` finds the ways to its seeds.
  Search(const HexGrid& grid, const Movement& movement, Tags tags, bool backward = false);

  void seed(Offset cell, int tag = 0);
  /// Goes on from the seeds that are new. Returns false if it gave up after `mostCells`.
  bool run(const Limits& limits, const Progress& progress = {});

  /// `kNoStep` if it was not reached. With a goal, this is final only along the cheapest ways there.
  [[nodiscard]] double costAt(Offset cell) const {
    const Block* block = blocks_[indexOf(cell)].get();
    return block == nullptr ? kNoStep : block->costs[slotOf(cell)];
  }
  /// The direction of the last step, or the seed's tag. The cell must have been reached.
  [[nodiscard]] int tagAt(Offset cell) const { return blocks_[indexOf(cell)]->tags[slotOf(cell)]; }
  [[nodiscard]] CellSet reached() const;
  /// Of going on from one cell to its neighbour in `direction`.
  [[nodiscard, gnu::always_inline]] double stepCost(const HexCell& from, const HexCell& to, int direction) const {
    return backward_ ? movement_.cost(to, from, opposite(direction)) : movement_.cost(from, to, direction);
  }
  /// Every cell that costs less is final. `kNoStep` once all are.
  [[nodiscard]] double horizon() const { return horizon_; }
  /// The least sum of both searches' costs for one cell, and of the cells that have it, the nearest to `wanted`.
  [[nodiscard]] std::pair<double, Offset> meetingWith(const Search& other, Offset wanted) const;

 private:
  struct Block {
    std::array<double, kChunkSlots> costs;
    std::array<int, kChunkSlots> tags;
    const ChunkCells* cells;
  };

  [[nodiscard]] std::size_t indexOf(Offset cell) const {
    return (chunkOf(cell).row * chunksAcross_) + chunkOf(cell).col;
  }
  Block& blockOf(Offset cell);
  Block& addBlock(Offset cell);
  /// With `kInside`, all its neighbours must be on the map and in its own block.
  template <Tags kTags, bool kInside>
  void expand(const BucketQueue::Entry& entry, Block& own, const Limits& limits);
  template <Tags kTags>
  void expandAll(std::span<const BucketQueue::Entry> batch, const Limits& limits);
  [[nodiscard]] double leastLeft(Offset cell, const Limits& limits) const;

  const HexGrid& grid_;
  const Movement& movement_;
  Tags tags_;
  bool backward_;
  BucketQueue queue_;
  double horizon_ = 0;
  int chunksAcross_;
  std::array<std::array<Offset, kDirections>, 2> steps_{};  ///< For an even and an odd line.
  std::vector<std::unique_ptr<Block>> blocks_;
  std::vector<Offset> used_;  ///< The places of the blocks.
  std::vector<Offset> seeds_;
};

/// Whether two sums of steps are equal but for their rounding.
inline bool sameCost(double a, double b) { return std::abs(a - b) <= 1e-11 * std::min(a, b); }

}  // namespace hexmap
