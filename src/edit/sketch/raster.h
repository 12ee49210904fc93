#pragma once

#include <cstdint>
#include <vector>

#include "map/cell_rect.h"

namespace hexmap {

/// One value for each pixel of a rectangle that starts at 0, 0.
template <class T>
class Raster {
 public:
  explicit Raster(CellRect bounds = {}, T value = {}) : bounds_(bounds), values_(bounds.area(), value) {}

  [[nodiscard]] CellRect bounds() const { return bounds_; }
  [[nodiscard]] int longerSide() const { return std::max(bounds_.width(), bounds_.height()); }
  T& operator[](Offset at) { return values_[(at.row * bounds_.width()) + at.col]; }
  const T& operator[](Offset at) const { return values_[(at.row * bounds_.width()) + at.col]; }

 private:
  CellRect bounds_;
  std::vector<T> values_;
};

/// 1 for the pixels that belong to something, and 0 for the others.
using PixelMask = Raster<std::uint8_t>;

template <class Test>
PixelMask pixelsWhere(CellRect bounds, const Test& test) {
  PixelMask mask(bounds);
  forEachIn(bounds, [&](Offset at) { mask[at] = test(at) ? 1 : 0; });
  return mask;
}

/// The pixels around which more than `share` of the square with that radius is in `mask`.
PixelMask denserThan(const PixelMask& mask, int radius, double share);

bool isEmptyMask(const PixelMask& mask);

/// The connected parts of `mask`. Pixels that touch at a corner are connected.
std::vector<std::vector<Offset>> partsOfMask(PixelMask mask);

}  // namespace hexmap
