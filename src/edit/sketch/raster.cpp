#include "edit/sketch/raster.h"

namespace hexmap {

PixelMask denserThan(const PixelMask& mask, int radius, double share) {
  const CellRect bounds = mask.bounds();
  // `sums` is a summed-area table: each element is the sum of all pixels above and to the left of it.
  Raster<int> sums(CellRect{{}, {bounds.width() + 1, bounds.height() + 1}});
  forEachIn(bounds, [&](Offset at) {
    sums[{at.col + 1, at.row + 1}] = mask[at] + sums[{at.col, at.row + 1}] + sums[{at.col + 1, at.row}] - sums[at];
  });
  return pixelsWhere(bounds, [&](Offset at) {
    const CellRect square = overlap(grown(rectOf(at), radius), bounds);
    const auto [begin, end] = square;
    return sums[end] - sums[{begin.col, end.row}] - sums[{end.col, begin.row}] + sums[begin] > share * square.area();
  });
}

bool isEmptyMask(const PixelMask& mask) {
  bool empty = true;
  forEachIn(mask.bounds(), [&](Offset at) { empty = empty && mask[at] == 0; });
  return empty;
}

std::vector<std::vector<Offset>> partsOfMask(PixelMask mask) {
  std::vector<std::vector<Offset>> parts;
  const auto take = [&](Offset at) {
    if (mask[at] == 0) return;
    mask[at] = 0;
    parts.back().push_back(at);
  };
  forEachIn(mask.bounds(), [&](Offset seed) {
    if (mask[seed] == 0) return;
    parts.emplace_back();
    take(seed);
    // This is a breadth-first search, in which the connected component's growing pixel list serves as the queue.
    for (std::size_t next = 0; next < parts.back().size();)
      forEachIn(overlap(grown(rectOf(parts.back()[next++]), 1), mask.bounds()), take);
  });
  return parts;
}

}  // namespace hexmap
