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
  struct QueuedCell {
    double cost;
    Offset cell;
  };

  explicit BucketQueue(double width) : perKey_(1 / width) {}

  /// Adds an entry to the priority queue. An entry whose key is too low for the current bucket still goes into that
  /// bucket.
  [[gnu::always_inline]] void push(double key, const QueuedCell& entry) {
    const double ahead = (key - start_) * perKey_;
    if (ahead < kBuckets) {
      near_[std::max(current_, static_cast<int>(std::max(ahead, 0.0)))].push_back(entry);
    } else {
      far_.emplace(key, entry);
    }
  }

  /// Resets the priority queue, so that its keys can start from 0 again. The queue must be empty.
  void restart() { std::tie(start_, current_) = std::pair(0.0, 0); }

  /// Moves the priority queue's next bucket into `batch`, and returns a lower bound on the keys of that bucket and all
  /// later ones. Returns nothing once the queue is empty.
  std::optional<double> take(std::vector<QueuedCell>& batch);

 private:
  static constexpr int kBuckets = 256;

  double perKey_;
  double start_ = 0;  ///< The lowest key of the priority queue's first bucket.
  int current_ = 0;
  std::array<std::vector<QueuedCell>, kBuckets> near_;
  std::multimap<double, QueuedCell> far_;
};

/// Finds the cheapest routes from one or more starting cells (the seeds) to other cells, by Dijkstra's algorithm or A*.
/// It allocates memory only for the map chunks that it reaches.
class CheapestPathSearch {
 public:
  /// When a path search tags each cell with its nearest starting cell, this tag marks a tie between two starting cells.
  static constexpr int kTied = -1;

  /// What a path search records for each cell: the direction of the step that reached it, or the starting cell (seed)
  /// that reaches it most cheaply.
  enum class CellTagKind : std::uint8_t { kArrival, kSeed };

  struct PathSearchLimits {
    std::optional<Offset> goal;  ///< The search stops once the cheapest route to this cell is known.
    double budget = kNoStep;
    const CellSet* within = nullptr;  ///< The path search visits only these cells, or any cell if this is null.
    std::int64_t mostCells = INT64_MAX;
    /// The path search pauses once it knows the cheapest route to every cell up to this cost. It can then be resumed.
    double pause = kNoStep;
  };

  /// `grid` and `movement` must outlive the path search. A `backward` search finds routes to its starting cells instead
  /// of from them.
  CheapestPathSearch(const HexGrid& grid, const MovementCosts& movement, CellTagKind tags, bool backward = false);

  void seed(Offset cell, int tag = 0);
  /// Runs or resumes the path search, including any newly added starting cells. Returns false if it gave up after
  /// visiting `mostCells` cells.
  bool run(const PathSearchLimits& limits, const Progress& progress = {});

  /// Returns the cost of reaching a cell, or `kNoStep` if the path search did not reach it. If the search had a goal,
  /// the cost is final only along the cheapest routes to that goal.
  [[nodiscard]] double costAt(Offset cell) const {
    const ChunkPathCosts* block = blocks_[indexOf(cell)].get();
    return block == nullptr ? kNoStep : block->costs[slotOf(cell)];
  }
  /// Returns what the path search recorded for a cell: the direction of the last step to it, or the tag of its nearest
  /// starting cell. The search must have reached the cell.
  [[nodiscard]] int tagAt(Offset cell) const { return blocks_[indexOf(cell)]->tags[slotOf(cell)]; }
  [[nodiscard]] CellSet reached() const;
  /// Returns the cost of extending the path search from a cell to its neighbour in `direction`. A backward search pays
  /// for the opposite step.
  [[nodiscard, gnu::always_inline]] double stepCost(const HexCell& from, const HexCell& to, int direction) const {
    return backward_ ? movement_.cost(to, from, opposite(direction)) : movement_.cost(from, to, direction);
  }
  /// Returns the route cost below which the path search's results are final, or `kNoStep` once the search is complete.
  [[nodiscard]] double horizon() const { return horizon_; }
  /// Finds where the two halves of a bidirectional search meet: returns the lowest sum of both searches' costs for one
  /// cell, and that cell. In a tie, the cell nearest to `wanted` is taken.
  [[nodiscard]] std::pair<double, Offset> meetingWith(const CheapestPathSearch& other, Offset wanted) const;

 private:
  struct ChunkPathCosts {
    std::array<double, kChunkSlots> costs;
    std::array<int, kChunkSlots> tags;
    const ChunkCells* cells;
  };

  [[nodiscard]] std::size_t indexOf(Offset cell) const {
    return (chunkOf(cell).row * chunksAcross_) + chunkOf(cell).col;
  }
  ChunkPathCosts& blockOf(Offset cell);
  ChunkPathCosts& addBlock(Offset cell);
  /// Relaxes the steps from a queued cell to its six neighbours. With `kInside`, all six must be on the map and in the
  /// same chunk as that cell.
  template <CellTagKind kTags, bool kInside>
  void expand(const BucketQueue::QueuedCell& entry, ChunkPathCosts& own, const PathSearchLimits& limits);
  template <CellTagKind kTags>
  void expandAll(std::span<const BucketQueue::QueuedCell> batch, const PathSearchLimits& limits);
  [[nodiscard]] double leastLeft(Offset cell, const PathSearchLimits& limits) const;

  const HexGrid& grid_;
  const MovementCosts& movement_;
  CellTagKind tags_;
  bool backward_;
  BucketQueue queue_;
  double horizon_ = 0;
  int chunksAcross_;
  /// The offsets from a cell to its six neighbours, which differ between even and odd rows (or columns) of hexes.
  std::array<std::array<Offset, kDirections>, 2> steps_{};
  std::vector<std::unique_ptr<ChunkPathCosts>> blocks_;
  std::vector<Offset> used_;  ///< The map chunks for which the path search has allocated memory.
  std::vector<Offset> seeds_;
};

/// Tells whether two route costs are equal apart from rounding.
inline bool sameCost(double a, double b) { return std::abs(a - b) <= 1e-11 * std::min(a, b); }

}  // namespace hexmap
