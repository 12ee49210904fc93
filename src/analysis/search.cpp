#include "analysis/search.h"

namespace hexmap {

std::optional<double> BucketQueue::take(std::vector<QueuedCell>& batch) {
  for (;;) {
    while (current_ < kBuckets && near_[current_].empty()) ++current_;
    if (current_ < kBuckets) break;
    if (far_.empty()) return std::nullopt;
    current_ = 0;
    start_ = far_.begin()->first;
    for (; !far_.empty() && (far_.begin()->first - start_) * perKey_ < kBuckets; far_.erase(far_.begin()))
      push(far_.begin()->first, far_.begin()->second);
  }
  batch.clear();
  std::swap(batch, near_[current_]);
  return start_ + (current_ / perKey_);
}

CheapestPathSearch::CheapestPathSearch(const HexGrid& grid, const MovementCosts& movement, CellTagKind tags,
                                       bool backward)
    : grid_(grid),
      movement_(movement),
      tags_(tags),
      backward_(backward),
      // A cell is queued again when a cheaper route to it is found, so the path search is exact for any bucket width of
      // its priority queue. At this width, few cells are queued twice.
      queue_(std::max(movement.cheapest(), movement.cheapestTerrain() / 8)),
      chunksAcross_(blocksOf(grid.bounds(), kChunkSide).width()),
      blocks_(blocksOf(grid.bounds(), kChunkSide).area()) {
  for (const int parity : {0, 1}) {
    for (int direction = 0; direction < kDirections; ++direction) {
      const Offset next = neighbour(grid.layout(), {parity, parity}, direction);
      steps_[parity][direction] = {next.col - parity, next.row - parity};
    }
  }
}

CheapestPathSearch::ChunkPathCosts& CheapestPathSearch::addBlock(Offset cell) {
  ChunkPathCosts& block = *(blocks_[indexOf(cell)] = std::make_unique_for_overwrite<ChunkPathCosts>());
  block.costs.fill(kNoStep);
  block.cells = &grid_.chunk(used_.emplace_back(chunkOf(cell)))->cells;
  return block;
}

inline CheapestPathSearch::ChunkPathCosts& CheapestPathSearch::blockOf(Offset cell) {
  ChunkPathCosts* block = blocks_[indexOf(cell)].get();
  return block != nullptr ? *block : addBlock(cell);
}

void CheapestPathSearch::seed(Offset cell, int tag) {
  ChunkPathCosts& block = blockOf(cell);
  block.tags[slotOf(cell)] = std::exchange(block.costs[slotOf(cell)], 0) == 0 ? kTied : tag;
  seeds_.push_back(cell);
}

inline double CheapestPathSearch::leastLeft(Offset cell, const PathSearchLimits& limits) const {
  if (!limits.goal) return 0;
  const GridShape& shape = grid_.shape();
  const Axial way = toAxial(shape.layout, shape.placeNear(*limits.goal, cell)) - toAxial(shape.layout, cell);
  return movement_.cheapest() * std::max({std::abs(way.q), std::abs(way.r), std::abs(way.q + way.r)});
}

template <CheapestPathSearch::CellTagKind kTags, bool kInside>
[[gnu::always_inline]] inline void CheapestPathSearch::expand(const BucketQueue::QueuedCell& entry, ChunkPathCosts& own,
                                                              const PathSearchLimits& limits) {
  const GridShape& shape = grid_.shape();
  const HexCell here = (*own.cells)[slotOf(entry.cell)];
  const auto& steps = steps_[(shape.layout.pointy() ? entry.cell.row : entry.cell.col) & 1];
  // Few of a cell's neighbours get a cheaper route, and the processor cannot predict which, so they are collected in a
  // bit mask without branching.
  struct NeighbourStep {
    ChunkPathCosts* block;
    Offset next;
    double cost;
  };
  std::array<NeighbourStep, kDirections> found;  // NOLINT(*-member-init): only those in `promising` are read
  unsigned promising = 0;
#pragma GCC unroll 6
  for (int direction = 0; direction < kDirections; ++direction) {
    const Offset place{entry.cell.col + steps[direction].col, entry.cell.row + steps[direction].row};
    const Offset next = kInside ? place : shape.wrapped(place);
    if (!kInside && !shape.contains(next)) continue;
    ChunkPathCosts& block = kInside ? own : blockOf(next);
    const double cost = entry.cost + stepCost(here, (*block.cells)[slotOf(next)], direction);
    found[direction] = {&block, next, cost};
    promising |= static_cast<unsigned>(cost < (kTags == CellTagKind::kArrival ? block.costs[slotOf(next)] : kNoStep))
                 << direction;
  }

  for (; promising != 0; promising &= promising - 1) {
    const int direction = std::countr_zero(promising);
    const auto [next, cost] = std::pair(found[direction].next, found[direction].cost);
    if (cost > limits.budget) continue;
    ChunkPathCosts& block = *found[direction].block;
    const int slot = slotOf(next);
    double& known = block.costs[slot];

    const int tag = kTags == CellTagKind::kArrival ? direction : own.tags[slotOf(entry.cell)];
    if (kTags == CellTagKind::kSeed && sameCost(cost, known)) {
      if (block.tags[slot] == tag || std::exchange(block.tags[slot], kTied) == kTied) continue;
    } else if (cost < known && (limits.within == nullptr || limits.within->contains(next))) {
      known = cost;
      block.tags[slot] = tag;
    } else {
      continue;
    }
    queue_.push(known + leastLeft(next, limits), {known, next});
  }
}

template <CheapestPathSearch::CellTagKind kTags>
void CheapestPathSearch::expandAll(std::span<const BucketQueue::QueuedCell> batch, const PathSearchLimits& limits) {
  // The frontier of a long path search is far larger than the CPU cache, so the grid rows around upcoming cells are
  // prefetched.
  constexpr std::size_t kAhead = 6;
  const CellRect inner = grown(grid_.bounds(), -1);
  for (std::size_t i = 0; i < batch.size(); ++i) {
    const auto after = [&](std::size_t more) { return batch[std::min(i + more, batch.size() - 1)].cell; };
    __builtin_prefetch(static_cast<const void*>(&blocks_[indexOf(after(2 * kAhead))]->cells));
    const Offset soon = after(kAhead);
    const ChunkPathCosts& coming = *blocks_[indexOf(soon)];
    for (const int row : {-1, 0, 1}) {
      __builtin_prefetch(&coming.costs[slotOf({soon.col, soon.row + row})]);
      __builtin_prefetch(&(*coming.cells)[slotOf({soon.col, soon.row + row})]);
    }

    const BucketQueue::QueuedCell& entry = batch[i];
    ChunkPathCosts& own = *blocks_[indexOf(entry.cell)];
    if (own.costs[slotOf(entry.cell)] != entry.cost) continue;
    const auto [col, row] = entry.cell;
    const bool inside = chunkOf({col - 1, row - 1}) == chunkOf({col + 1, row + 1}) && inner.contains(entry.cell);
    inside ? expand<kTags, true>(entry, own, limits) : expand<kTags, false>(entry, own, limits);
  }
}

bool CheapestPathSearch::run(const PathSearchLimits& limits, const Progress& progress) {
  if (!seeds_.empty()) queue_.restart();
  for (const Offset cell : std::exchange(seeds_, {})) queue_.push(leastLeft(cell, limits), {0, cell});

  std::int64_t looked = 0;
  std::vector<BucketQueue::QueuedCell> batch;
  while (const std::optional<double> least = queue_.take(batch)) {
    if (limits.goal && *least > costAt(*limits.goal)) return true;
    looked += std::ssize(batch);
    if (looked > limits.mostCells) return false;
    report(progress, std::min<std::int64_t>(looked, grid_.bounds().area()), grid_.bounds().area());
    tags_ == CellTagKind::kArrival ? expandAll<CellTagKind::kArrival>(batch, limits)
                                   : expandAll<CellTagKind::kSeed>(batch, limits);
    horizon_ = *least;
    if (horizon_ > limits.pause) return true;
  }
  horizon_ = kNoStep;
  return true;
}

std::pair<double, Offset> CheapestPathSearch::meetingWith(const CheapestPathSearch& other, Offset wanted) const {
  const auto away = [&](Offset cell) { return grid_.topology().distanceBetween(cell, wanted); };
  std::pair best(kNoStep, Offset());
  for (const Offset place : used_) {
    const CellRect cells = cellsOf(place, kChunkSide);
    const ChunkPathCosts* theirs = other.blocks_[indexOf(cells.begin)].get();
    if (theirs == nullptr) continue;
    const ChunkPathCosts& ours = *blocks_[indexOf(cells.begin)];
    forEachIn(cells, [&](Offset cell) {
      const double sum = ours.costs[slotOf(cell)] + theirs->costs[slotOf(cell)];
      if (sameCost(sum, best.first) ? away(cell) < away(best.second) : sum < best.first) best = {sum, cell};
    });
  }
  return best;
}

CellSet CheapestPathSearch::reached() const {
  CellSet cells;
  for (const Offset place : used_) {
    const ChunkPathCosts& block = *blocks_[(place.row * chunksAcross_) + place.col];
    CellSet::Mask mask{};
    forEachIn(cellsOf({}, kChunkSide), [&](Offset cell) {
      if (block.costs[slotOf(cell)] != kNoStep) mark(mask, cell);
    });
    cells.insert(place, mask);
  }
  return cells;
}

}  // namespace hexmap
