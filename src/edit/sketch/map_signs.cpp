#include "edit/sketch/map_signs.h"

#include <cmath>
#include <iterator>
#include <numeric>

namespace hexmap {
namespace {

/// Measures of one connected shape. Lengths are shares of its bounding box.
class SignShape {
 public:
  explicit SignShape(const MapSign& sign)
      : ink_(CellRect{{}, {sign.box.width(), sign.box.height()}}), tops_(width(), 1) {
    for (const Offset pixel : sign.pixels) {
      const Offset at{pixel.col - sign.box.begin.col, pixel.row - sign.box.begin.row};
      ink_[at] = 1;
      tops_[at.col] = std::min(tops_[at.col], 1.0 * at.row / height());
    }
  }

  [[nodiscard]] int width() const { return ink_.bounds().width(); }
  [[nodiscard]] int height() const { return ink_.bounds().height(); }

  /// From the leftmost ink to the rightmost, in the rows between those shares of the height.
  [[nodiscard]] double spread(double from, double to) const {
    const CellRect rows{{0, static_cast<int>(from * height())}, {width(), static_cast<int>(std::ceil(to * height()))}};
    CellRect inked;
    forEachIn(rows, [&](Offset at) {
      if (ink_[at] != 0) inked = around(inked, rectOf(at));
    });
    return 1.0 * inked.width() / width();
  }

  /// The mean number of strokes that a row crosses, or a column.
  [[nodiscard]] double strokes(bool inRows) const {
    int count = 0;
    forEachIn(ink_.bounds(), [&](Offset at) {
      const Offset before = inRows ? Offset{at.col - 1, at.row} : Offset{at.col, at.row - 1};
      if (ink_[at] != 0 && (!ink_.bounds().contains(before) || ink_[before] == 0)) ++count;
    });
    return 1.0 * count / (inRows ? height() : width());
  }

  /// Whether its skyline starts low, ends low and slopes between them, as that of one peak or of a range does.
  [[nodiscard]] bool hasSkyline() const {
    constexpr double kLowEnd = 0.55;
    constexpr double kLeastSky = 0.22;
    constexpr double kLeastSlope = 0.55;
    double climb = 0;
    for (std::size_t x = 1; x < tops_.size(); ++x) climb += std::abs(tops_[x] - tops_[x - 1]);
    return std::min(tops_.front(), tops_.back()) > kLowEnd &&
           std::accumulate(tops_.begin(), tops_.end(), 0.0) > kLeastSky * width() &&
           climb * height() > kLeastSlope * width();
  }

 private:
  PixelMask ink_;
  std::vector<double> tops_;  ///< How far down the first ink of each column is.
};

MapSign::Kind kindOfShape(const MapSign& sign, int sheetSide) {
  using Kind = MapSign::Kind;
  // These are shares of the sheet's longer side.
  constexpr double kLargestTree = 0.08;
  constexpr double kHighestPeak = 0.14;
  const SignShape shape(sign);
  const double tallness = 1.0 * shape.height() / shape.width();

  constexpr double kScribbledStrokes = 3;
  constexpr double kScribbledInk = 0.2;
  constexpr double kSmallestThicket = 0.04;
  if (shape.height() >= kSmallestThicket * sheetSide &&
      std::min(shape.strokes(true), shape.strokes(false)) >= kScribbledStrokes &&
      static_cast<double>(sign.pixels.size()) > kScribbledInk * sign.box.area())
    return Kind::kThicket;

  constexpr double kFoot = 0.88;
  constexpr double kWidestTrunk = 0.4;
  constexpr double kWidestRoundEnd = 0.85;
  constexpr double kFullWidth = 0.9;
  const bool treeSized = std::max(shape.width(), shape.height()) <= kLargestTree * sheetSide;
  const bool hasTrunk = tallness > 0.9 && tallness < 3 && shape.spread(kFoot, 1) < kWidestTrunk;
  if (treeSized && hasTrunk) return Kind::kTree;
  if (tallness < 1.5 && shape.height() <= kHighestPeak * sheetSide && shape.hasSkyline()) return Kind::kPeak;
  const bool isRound = tallness > 0.7 && tallness < 1.4 && shape.spread(0.4, 0.6) > kFullWidth &&
                       std::max(shape.spread(0, 1 - kFoot), shape.spread(kFoot, 1)) < kWidestRoundEnd;
  return treeSized && isRound ? Kind::kTree : Kind::kNone;
}

/// A lone peak counts, but a lone circle is more likely a town or an islet than a tree.
bool isAmongSigns(const MapSign& sign, const std::vector<MapSign>& shapes) {
  constexpr double kLeastShare = 0.7;
  constexpr int kFewestTrees = 3;
  // It reaches further to the sides, so that it takes in the rest of a word.
  CellRect nearby = grown(sign.box, 2 * sign.box.height());
  nearby.begin.col -= 3 * sign.box.height();
  nearby.end.col += 3 * sign.box.height();
  int all = 0;
  int signs = 0;
  for (const MapSign& other : shapes) {
    if (overlap(nearby, other.box).empty() || other.box.height() > 3 * sign.box.height()) continue;
    ++all;
    if (other.kind != MapSign::Kind::kNone) ++signs;
  }
  return signs >= kLeastShare * all && (sign.kind != MapSign::Kind::kTree || signs >= kFewestTrees);
}

}  // namespace

std::vector<MapSign> signsAmong(const PixelMask& lines) {
  // These are shares of the sheet's longer side. What is smaller is a speck, and what is larger is a coast or a river.
  constexpr double kSmallestSign = 0.01;
  constexpr double kLargestSign = 0.4;
  constexpr int kFewestPixels = 5;
  const int side = lines.longerSide();
  std::vector<MapSign> shapes;
  for (std::vector<Offset>& pixels : partsOfMask(lines)) {
    MapSign shape{.pixels = std::move(pixels)};
    for (const Offset pixel : shape.pixels) shape.box = around(shape.box, rectOf(pixel));
    if (shape.box.height() < std::max<double>(kFewestPixels, kSmallestSign * side) ||
        std::max(shape.box.width(), shape.box.height()) > kLargestSign * side)
      continue;
    shape.kind = kindOfShape(shape, side);
    shapes.push_back(std::move(shape));
  }
  std::vector<MapSign> signs;
  std::ranges::copy_if(shapes, std::back_inserter(signs), [&](const MapSign& shape) {
    return shape.kind == MapSign::Kind::kThicket || (shape.kind != MapSign::Kind::kNone && isAmongSigns(shape, shapes));
  });
  return signs;
}

}  // namespace hexmap
