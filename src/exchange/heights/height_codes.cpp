#include "exchange/heights/height_codes.h"

#include <cmath>
#include <utility>

#include "map/cell_rect.h"

namespace hexmap {

int codeOf(std::span<const std::uint16_t> pixel, HeightEncoding encoding) {
  if (pixel.size() % 2 == 0 && pixel.back() == 0) return kNoData;
  const auto channel = [&](std::size_t index) -> unsigned { return pixel[pixel.size() >= 3 ? index : 0]; };
  // The brightness uses Rec. 709's weights, which sum to 2^15 here, so that grey keeps its value.
  if (encoding == HeightEncoding::kBrightness)
    return static_cast<int>(((6966 * channel(0)) + (23436 * channel(1)) + (2366 * channel(2))) >> 15U);
  return static_cast<int>(((channel(0) >> 8U) << 16U) | ((channel(1) >> 8U) << 8U) | (channel(2) >> 8U));
}

double codeAtOrBelow(double value, HeightEncoding encoding, int bits) {
  // This tolerance keeps a height such as 0.1, which no double holds exactly, from being rounded down to the next lower
  // integer code.
  constexpr double kSlack = 1e-6;
  switch (encoding) {
    case HeightEncoding::kTerrainRgb: return std::floor(((value + 10'000) * 10) + kSlack);
    case HeightEncoding::kTerrarium: return std::floor(((value + 32'768) * 256) + kSlack);
    default: return std::floor((value * UINT16_MAX / ((1 << bits) - 1)) + kSlack);
  }
}

double codeAmong(Interval range, double number) {
  constexpr double kHighest = 0xffffff;
  return std::floor((number - range.min) / std::max(range.max - range.min, 1e-30) * kHighest);
}

bool isColoured(std::span<const std::uint16_t> pixel) {
  constexpr int kRounding = 3 * 257;
  return pixel.size() >= 3 && std::ranges::max(pixel.first(3)) - std::ranges::min(pixel.first(3)) > kRounding;
}

HeightCodeRange HeightHistogram::all() const {
  HeightCodeRange range;
  for (const HistogramBin& bin : bins_) range.include(bin.range);
  return range;
}

HeightCodeRange HeightHistogram::ground(HeightCodeRange known) const {
  const std::int64_t tail = count_ / 100;
  HeightCodeRange range = known;
  std::int64_t below = 0;
  for (const HistogramBin& bin : bins_) {
    if (below + bin.count > tail && below < count_ - tail) range.include(bin.range);
    below += bin.count;
  }
  // If nearly all of a heightmap is level, the few pixels that differ are its only features, so they are not treated as
  // outliers.
  if (range.low == range.high) return all();

  const auto reach = [&](const HistogramBin& bin) {
    if (bin.count > 0 && 2 * std::max(range.low - bin.range.high, bin.range.low - range.high) <= range.high - range.low)
      range.include(bin.range);
  };
  for (HeightCodeRange before; std::exchange(before, range) != range;) {
    std::ranges::for_each(bins_, reach);
    std::ranges::for_each(bins_.rbegin(), bins_.rend(), reach);
  }
  return range;
}

HeightCodeRange solidAmong(std::vector<OutlierPixel> strays) {
  std::ranges::sort(strays, {}, &OutlierPixel::place);
  HeightCodeRange range;
  for (const OutlierPixel& middle : strays) {
    bool solid = true;
    forEachIn(grown(rectOf(middle.place), 1), [&](Offset place) {
      solid = solid && std::ranges::binary_search(strays, place, {}, &OutlierPixel::place);
    });
    if (solid) range.include({middle.code, middle.code});
  }
  return range;
}

}  // namespace hexmap
