#pragma once

#include <tuple>

#include "analysis/movement.h"
#include "base/progress.h"
#include "map/cell_set.h"

namespace hexmap {

/// A priority queue that hands out a whole bucket of cells with nearly equal keys at a time, which is several times
/// quicker than a heap. New keys must not lie far below the current bucket.
class BucketQueue {
 public:
  struct Entry {
    double cost;
    Offset cell;
  };

  explicit BucketQueue(double width) : perKey_(1 / width) {}

  /// A key that lies below the current bucket goes into the current bucket.
  [[gnu::always_inline]] void push(double key, const Entry& entry) {
    const double ahead = (key - start_) * perKey_;
    if (ahead < kBuckets) {
      near_[std::max(current_, static_cast<int>(std::max(ahead, 0.0)))].push_back(entry);
    } else {
      far_.emplace(key, entry);
    }
  }

  /// Lets the keys begin again from 0. The queue must be empty.
  void restart() { std::tie(start_, current_) = std::pair(0.0, 0); }

  /// Swaps the next bucket into `batch`, and returns the least key that its entries or any later ones can have. Returns
  /// nothing once the queue is empty.
  std::optional<double> take(std::vector<Entry>& batch);

 private:
  static constexpr int kBuckets = 256;

  double perKey_;
  double start_ = 0;  ///< The first bucket starts at this key.
  int current_ = 0;
  std::array<std::vector<Entry>, kBuckets> near_;
  std::multimap<double, Entry> far_;
};

/// Finds the cheapest routes from some seed cells to other cells, by Dijkstra's algorithm or A*. It takes memory only
/// for the chunks that it reaches.
class CheapestPathSearch {
 public:
  /// When tags name seeds, a cell that two seeds reach equally cheaply has this tag.
  static constexpr int kTied = -1;

  /// The search records either the direction from which it arrived at each cell, or the seed that is nearest.
  enum class CellTagKind : std::uint8_t { kArrival, kSeed };

  struct Limits {
    std::optional<Offset> goal;  ///< The search stops once the cheapest route to this cell is known.
    double budget = kNoStep;
    const CellSet* within = nullptr;  ///< The search stays within these cells, unless this is null.
    std::int64_t mostCells = INT64_MAX;
    /// The search pauses once all cells up to this cost are final, and can then be run again.
    double pause = kNoStep;
  };

  /// `grid` and `movement` must outlive the search. A `backward` search finds routes to its seeds instead of from them.
  CheapestPathSearch(const HexGrid& grid, const MovementCosts& movement, CellTagKind tags, bool backward = false);

  void seed(Offset cell, int tag = 0);
  /// Continues the search, with any new seeds. Returns false if it gave up after `mostCells`.
  bool run(const Limits& limits, const Progress& progress = {});

  /// Returns the cost of reaching a cell, or `kNoStep` if it was not reached. With a goal, the cost is final only along
  /// the cheapest routes to that goal.
  [[nodiscard]] double costAt(Offset cell) const {
    const ChunkCosts* block = blocks_[indexOf(cell)].get();
    return block == nullptr ? kNoStep : block->costs[slotOf(cell)];
  }
  /// Returns the direction of the last step to a cell, or the tag of its seed. The cell must have been reached.
  [[nodiscard]] int tagAt(Offset cell) const { return blocks_[indexOf(cell)]->tags[slotOf(cell)]; }
  [[nodiscard]] CellSet reached() const;
  /// Returns the cost of extending the search from one cell to its neighbour in `direction`.
  [[nodiscard, gnu::always_inline]] double stepCost(const HexCell& from, const HexCell& to, int direction) const {
    return backward_ ? movement_.cost(to, from, opposite(direction)) : movement_.cost(from, to, direction);
  }
  /// Returns the cost below which every cell is final, or `kNoStep` once all cells are.
  [[nodiscard]] double horizon() const { return horizon_; }
  /// Returns the least sum of both searches' costs for one cell, and that cell. Among equal cells, the one nearest to
  /// `wanted` is taken.
  [[nodiscard]] std::pair<double, Offset> meetingWith(const CheapestPathSearch& other, Offset wanted) const;

 private:
  struct ChunkCosts {
    std::array<double, kChunkSlots> costs;
    std::array<int, kChunkSlots> tags;
    const ChunkCells* cells;
  };

  [[nodiscard]] std::size_t indexOf(Offset cell) const {
    return (chunkOf(cell).row * chunksAcross_) + chunkOf(cell).col;
  }
  ChunkCosts& blockOf(Offset cell);
  ChunkCosts& addBlock(Offset cell);
  /// With `kInside`, all neighbours of the entry's cell must be on the map and in the same block.
  template <CellTagKind kTags, bool kInside>
  void expand(const BucketQueue::Entry& entry, ChunkCosts& own, const Limits& limits);
  template <CellTagKind kTags>
  void expandAll(std::span<const BucketQueue::Entry> batch, const Limits& limits);
  [[nodiscard]] double leastLeft(Offset cell, const Limits& limits) const;

  const HexGrid& grid_;
  const MovementCosts& movement_;
  CellTagKind tags_;
  bool backward_;
  BucketQueue queue_;
  double horizon_ = 0;
  int chunksAcross_;
  /// Even and odd lines of cells have different offsets to their neighbours.
  std::array<std::array<Offset, kDirections>, 2> steps_{};
  std::vector<std::unique_ptr<ChunkCosts>> blocks_;
  std::vector<Offset> used_;  ///< These chunks have a block allocated.
  std::vector<Offset> seeds_;
};

/// Tells whether two route costs are equal apart from rounding.
inline bool sameCost(double a, double b) { return std::abs(a - b) <= 1e-11 * std::min(a, b); }

}  // namespace hexmap
