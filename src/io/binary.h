#pragma once

#include <bit>
#include <string>
#include <vector>

#include "map/grid.h"
#include "map/parallel.h"

// For the writers of binary meshes.

namespace hexmap {

static_assert(std::endian::native == std::endian::little, "STL and glTF are little-endian");

template <class T>
void appendBytes(std::string& bytes, const T& value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof(value));
}

/// Calls `make(chunk)` on all cores and `take(chunk, result)` in order on this one, a few chunks at a time, so memory
/// does not grow with the map.
template <class Make, class Take>
void forEachChunkInOrder(const GridShape& shape, const Make& make, const Take& take, const Progress& progress) {
  constexpr int kBatch = 32;
  const CellRect chunks = blocksOf(shape.bounds(), kChunkSide);
  for (int first = 0; first < chunks.area(); first += kBatch) {
    const auto chunkAt = [&](std::size_t i) {
      return Offset{(first + static_cast<int>(i)) % chunks.width(), (first + static_cast<int>(i)) / chunks.width()};
    };
    std::vector<decltype(make(Offset{}))> results(std::min(kBatch, chunks.area() - first));
    parallelFor(results.size(), [&](std::size_t i) { results[i] = make(chunkAt(i)); });
    for (std::size_t i = 0; i < results.size(); ++i) take(chunkAt(i), results[i]);
    report(progress, first, chunks.area());
  }
}

}  // namespace hexmap
