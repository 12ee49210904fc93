#pragma once

#include "base/parallel.h"
#include "base/progress.h"
#include "map/cell_rect.h"
#include "map/chunk_tree.h"

namespace hexmap {

/// Cuts `region` into square blocks of `side` x `side` cells. Calls `make(block)` for each in parallel, and
/// `take(block, result)` in order on the calling thread. It works in small batches, so memory does not grow with the
/// map.
template <class Make, class Take>
void forEachPieceInOrder(CellRect region, const Make& make, const Take& take, const Progress& progress,
                         int side = kChunkSide) {
  constexpr std::size_t kBatch = 32;
  const std::vector<CellRect> pieces = piecesOf(region, side);
  for (std::size_t first = 0; first < pieces.size(); first += kBatch) {
    std::vector<decltype(make(CellRect{}))> results(std::min(kBatch, pieces.size() - first));
    parallelFor(results.size(), [&](std::size_t i) { results[i] = make(pieces[first + i]); });
    for (std::size_t i = 0; i < results.size(); ++i) take(pieces[first + i], results[i]);
    report(progress, first, pieces.size());
  }
}

}  // namespace hexmap
