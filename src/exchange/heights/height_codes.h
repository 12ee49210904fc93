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
/// Scales a number within `range` to a 24-bit height code. A larger number never gets a smaller code.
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

/// A histogram of a heightmap's pixel heights, which separates the real ground from outlier pixels.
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
  /// Returns the range of a heightmap's heights without its outliers. The range starts as `known` plus all but the
  /// highest and lowest 1% of the pixels. It then grows repeatedly to take in any height within half its span, so a
  /// peak with slopes is included.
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

/// An outlier pixel of a heightmap, whose height lies far outside the range of the other pixels.
struct OutlierPixel {
  Offset place;
  int code;
};

/// Returns the height range of the outlier pixels that fill a 3 x 3 square, and so are a real plateau or pit.
HeightCodeRange solidAmong(std::vector<OutlierPixel> strays);

}  // namespace hexmap
