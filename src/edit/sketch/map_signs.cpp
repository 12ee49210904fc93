#include "edit/sketch/map_signs.h"

#include <cmath>
#include <iterator>
#include <numeric>

namespace hexmap {
namespace {

/// Measures the outline of one connected shape in a sketch. Lengths are fractions of its bounding box.
class SymbolOutline {
 public:
  explicit SymbolOutline(const SketchSymbol& sign)
      : ink_(CellRect{{}, {sign.box.width(), sign.box.height()}}), tops_(width(), 1) {
    for (const Offset pixel : sign.pixels) {
      const Offset at{pixel.col - sign.box.begin.col, pixel.row - sign.box.begin.row};
      ink_[at] = 1;
      tops_[at.col] = std::min(tops_[at.col], 1.0 * at.row / height());
    }
  }

  [[nodiscard]] int width() const { return ink_.bounds().width(); }
  [[nodiscard]] int height() const { return ink_.bounds().height(); }

  /// Returns the width of a drawn shape from its leftmost to its rightmost ink, within the horizontal band between the
  /// fractions `from` and `to` of its height.
  [[nodiscard]] double spread(double from, double to) const {
    const CellRect rows{{0, static_cast<int>(from * height())}, {width(), static_cast<int>(std::ceil(to * height()))}};
    CellRect inked;
    forEachIn(rows, [&](Offset at) {
      if (ink_[at] != 0) inked = around(inked, rectOf(at));
    });
    return 1.0 * inked.width() / width();
  }

  /// Returns the mean number of pen strokes that a row of pixels crosses, or a column if `inRows` is false.
  [[nodiscard]] double strokes(bool inRows) const {
    int count = 0;
    forEachIn(ink_.bounds(), [&](Offset at) {
      const Offset before = inRows ? Offset{at.col - 1, at.row} : Offset{at.col, at.row - 1};
      if (ink_[at] != 0 && (!ink_.bounds().contains(before) || ink_[before] == 0)) ++count;
    });
    return 1.0 * count / (inRows ? height() : width());
  }

  /// Returns whether the shape's upper outline starts low, ends low and slopes in between, as that of a mountain does.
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
  /// For each pixel column of a drawn shape, the distance from the top of its bounding box to its first ink, as a
  /// fraction of its height.
  std::vector<double> tops_;
};

SketchSymbol::SketchSymbolKind kindOfShape(const SketchSymbol& sign, int sheetSide) {
  using SketchSymbolKind = SketchSymbol::SketchSymbolKind;
  // The largest sizes of a tree symbol and a mountain symbol, as fractions of the sketch's longer side.
  constexpr double kLargestTree = 0.08;
  constexpr double kHighestPeak = 0.14;
  const SymbolOutline shape(sign);
  const double tallness = 1.0 * shape.height() / shape.width();

  constexpr double kScribbledStrokes = 3;
  constexpr double kScribbledInk = 0.2;
  constexpr double kSmallestThicket = 0.04;
  if (shape.height() >= kSmallestThicket * sheetSide &&
      std::min(shape.strokes(true), shape.strokes(false)) >= kScribbledStrokes &&
      static_cast<double>(sign.pixels.size()) > kScribbledInk * sign.box.area())
    return SketchSymbolKind::kThicket;

  constexpr double kFoot = 0.88;
  constexpr double kWidestTrunk = 0.4;
  constexpr double kWidestRoundEnd = 0.85;
  constexpr double kFullWidth = 0.9;
  const bool treeSized = std::max(shape.width(), shape.height()) <= kLargestTree * sheetSide;
  const bool hasTrunk = tallness > 0.9 && tallness < 3 && shape.spread(kFoot, 1) < kWidestTrunk;
  if (treeSized && hasTrunk) return SketchSymbolKind::kTree;
  if (tallness < 1.5 && shape.height() <= kHighestPeak * sheetSide && shape.hasSkyline())
    return SketchSymbolKind::kPeak;
  const bool isRound = tallness > 0.7 && tallness < 1.4 && shape.spread(0.4, 0.6) > kFullWidth &&
                       std::max(shape.spread(0, 1 - kFoot), shape.spread(kFoot, 1)) < kWidestRoundEnd;
  return treeSized && isRound ? SketchSymbolKind::kTree : SketchSymbolKind::kNone;
}

/// Returns whether enough of the shapes near a possible map symbol in a sketch are symbols too. A lone mountain peak is
/// accepted, but a lone circle is more likely a town or an islet than a tree.
bool isAmongSigns(const SketchSymbol& sign, const std::vector<SketchSymbol>& shapes) {
  constexpr double kLeastShare = 0.7;
  constexpr int kFewestTrees = 3;
  // The search area around a possible map symbol is wide, so that if the shape is really a letter, the rest of its word
  // is found.
  CellRect nearby = grown(sign.box, 2 * sign.box.height());
  nearby.begin.col -= 3 * sign.box.height();
  nearby.end.col += 3 * sign.box.height();
  int all = 0;
  int signs = 0;
  for (const SketchSymbol& other : shapes) {
    if (overlap(nearby, other.box).empty() || other.box.height() > 3 * sign.box.height()) continue;
    ++all;
    if (other.kind != SketchSymbol::SketchSymbolKind::kNone) ++signs;
  }
  return signs >= kLeastShare * all && (sign.kind != SketchSymbol::SketchSymbolKind::kTree || signs >= kFewestTrees);
}

}  // namespace

std::vector<SketchSymbol> signsAmong(const PixelMask& lines) {
  // The size limits of a map symbol, as fractions of the sketch's longer side. A smaller shape is a speck, and a larger
  // one is a coast or a river.
  constexpr double kSmallestSign = 0.01;
  constexpr double kLargestSign = 0.4;
  constexpr int kFewestPixels = 5;
  const int side = lines.longerSide();
  std::vector<SketchSymbol> shapes;
  for (std::vector<Offset>& pixels : partsOfMask(lines)) {
    SketchSymbol shape{.pixels = std::move(pixels)};
    for (const Offset pixel : shape.pixels) shape.box = around(shape.box, rectOf(pixel));
    if (shape.box.height() < std::max<double>(kFewestPixels, kSmallestSign * side) ||
        std::max(shape.box.width(), shape.box.height()) > kLargestSign * side)
      continue;
    shape.kind = kindOfShape(shape, side);
    shapes.push_back(std::move(shape));
  }
  std::vector<SketchSymbol> signs;
  std::ranges::copy_if(shapes, std::back_inserter(signs), [&](const SketchSymbol& shape) {
    return shape.kind == SketchSymbol::SketchSymbolKind::kThicket ||
           (shape.kind != SketchSymbol::SketchSymbolKind::kNone && isAmongSigns(shape, shapes));
  });
  return signs;
}

}  // namespace hexmap
