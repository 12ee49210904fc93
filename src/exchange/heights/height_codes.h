#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "base/options.h"
#include "hex/coords.h"

namespace hexmap {

// A height code is a pixel's height as a whole number: 16 bits of brightness, or 24 bits of red, green and blue.

/// How a picture's colours stand for heights. The values have the order of the import option "heights".
enum class HeightEncoding : std::uint8_t { kBrightness, kTerrainRgb, kTerrarium };

inline constexpr int kNoData = -1;

/// Returns a pixel's height code, or `kNoData` if the pixel is transparent.
int codeOf(std::span<const std::uint16_t> pixel, HeightEncoding encoding);
/// Returns the highest height code that stands for at most `value`, which is in metres, or a grey value of `bits` bits.
double codeAtOrBelow(double value, HeightEncoding encoding, int bits);
/// Returns the 24-bit height code of a number within `range`. The code never falls as the number rises.
double codeAmong(Interval range, double number);

/// Says whether a pixel is further from grey than rounding explains.
bool isColoured(std::span<const std::uint16_t> pixel);

struct HeightCodeRange {
  int low = INT_MAX;
  int high = -1;

  [[nodiscard]] bool holds(int code) const { return code >= low && code <= high; }
  void include(HeightCodeRange other) { *this = {std::min(low, other.low), std::max(high, other.high)}; }
  bool operator==(const HeightCodeRange&) const = default;
};

/// A histogram of a picture's height codes, which tells its real ground from stray pixels.
class HeightHistogram {
 public:
  explicit HeightHistogram(HeightEncoding encoding) : shift_(encoding == HeightEncoding::kBrightness ? 0 : 8) {}

  void add(int code) {
    HistogramBin& bin = bins_[code >> shift_];
    ++bin.count;
    bin.range.include({code, code});
    ++count_;
  }

  [[nodiscard]] std::int64_t count() const { return count_; }
  [[nodiscard]] HeightCodeRange all() const;
  /// Returns the range of the real ground's height codes. It covers `known` and all but the highest and lowest 1% of
  /// the pixels, and is widened by every code within half its span. So a peak, which has slopes, is part of it.
  [[nodiscard]] HeightCodeRange ground(HeightCodeRange known = {}) const;

 private:
  struct HistogramBin {
    std::int64_t count = 0;
    HeightCodeRange range;
  };

  int shift_;
  std::vector<HistogramBin> bins_{std::size_t{1} << 16U};
  std::int64_t count_ = 0;
};

/// A pixel whose height code lies outside the range of the real ground.
struct StrayPixel {
  Offset place;
  int code;
};

/// Returns the range of those stray pixels that fill a square of 3 x 3, and so are a plateau or a pit after all.
HeightCodeRange solidAmong(std::vector<StrayPixel> strays);

}  // namespace hexmap
