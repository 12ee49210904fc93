#pragma once

#include <cstdint>
#include <vector>

#include "map/cell_rect.h"

namespace hexmap {

/// A two-dimensional array with one value for each pixel of a rectangle that starts at 0, 0.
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

/// A binary image, in which selected pixels are 1 and all others are 0.
using PixelMask = Raster<std::uint8_t>;

template <class Test>
PixelMask pixelsWhere(CellRect bounds, const Test& test) {
  PixelMask mask(bounds);
  forEachIn(bounds, [&](Offset at) { mask[at] = test(at) ? 1 : 0; });
  return mask;
}

/// Returns the pixels whose square neighbourhood of `radius` pixels has more than the fraction `share` set in `mask`.
PixelMask denserThan(const PixelMask& mask, int radius, double share);

bool isEmptyMask(const PixelMask& mask);

/// Returns the connected components of `mask`. Pixels that touch at a corner are connected.
std::vector<std::vector<Offset>> partsOfMask(PixelMask mask);

}  // namespace hexmap
