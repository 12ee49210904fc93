#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "base/options.h"
#include "hex/coords.h"

namespace hexmap {

// A *code* is a pixel's height as a whole number: 16 bits of brightness, or 24 bits of red, green and blue.

/// In the order of the option "heights".
enum class HeightEncoding : std::uint8_t { kBrightness, kTerrainRgb, kTerrarium };

inline constexpr int kNoData = -1;

/// `kNoData` if the pixel is transparent.
int codeOf(std::span<const std::uint16_t> pixel, HeightEncoding encoding);
/// The highest code that stands for at most `value`, which is in metres or as a file of that many bits has it.
double codeAtOrBelow(double value, HeightEncoding encoding, int bits);
/// The code of a number, where 24 bits span `range`. It never falls as the number rises.
double codeAmong(Interval range, double number);

/// Whether a pixel is further from grey than rounding explains.
bool isColoured(std::span<const std::uint16_t> pixel);

struct CodeRange {
  int low = INT_MAX;
  int high = -1;

  [[nodiscard]] bool holds(int code) const { return code >= low && code <= high; }
  void include(CodeRange other) { *this = {std::min(low, other.low), std::max(high, other.high)}; }
  bool operator==(const CodeRange&) const = default;
};

/// Which codes a picture has, to tell its ground from stray pixels.
class CodeCensus {
 public:
  explicit CodeCensus(HeightEncoding encoding) : shift_(encoding == HeightEncoding::kBrightness ? 0 : 8) {}

  void add(int code) {
    Bin& bin = bins_[code >> shift_];
    ++bin.count;
    bin.range.include({code, code});
    ++count_;
  }

  [[nodiscard]] std::int64_t count() const { return count_; }
  [[nodiscard]] CodeRange all() const;
  /// The range of all but the highest and the lowest hundredth of the pixels and of `known`, widened by every code
  /// that lies within half of its span. So a peak, which has slopes, is part of it.
  [[nodiscard]] CodeRange ground(CodeRange known = {}) const;

 private:
  struct Bin {
    std::int64_t count = 0;
    CodeRange range;
  };

  int shift_;
  std::vector<Bin> bins_{std::size_t{1} << 16U};
  std::int64_t count_ = 0;
};

/// A pixel whose code lies outside the ground's range.
struct StrayPixel {
  Offset place;
  int code;
};

/// The range of those that fill a square of 3 x 3 pixels with others, and so are a plateau or a pit after all.
CodeRange solidAmong(std::vector<StrayPixel> strays);

}  // namespace hexmap
