#include "edit/sketch/coasts.h"

#include <optional>
#include <set>
#include <tuple>

namespace hexmap {
namespace {

constexpr int kNoArea = -1;

/// An area of a hand-drawn map that is enclosed by lines.
struct EnclosedSketchArea {
  int pixels = 0;
  int landSigns = 0;  ///< How many pixels of this area of the sketch belong to land symbols, such as trees.
  int edge = 0;       ///< How many pixels of this area lie on the sketch's border.
  int depth = 0;      ///< The greatest distance of this area's pixels from the sketch's border.
  std::set<int> neighbours;

  [[nodiscard]] double signShare() const {
    // Map symbols that cover only a tiny fraction of an area are ignored, so that a compass rose or a few waves do not
    // turn a sketch's sea into land.
    constexpr double kNegligible = 0.002;
    return landSigns > kNegligible * pixels ? 1.0 * landSigns / pixels : 0;
  }
};

/// Labels each pixel of a sketch with the index of the enclosed area that it lies in, and sets `count` to the number of
/// areas. The pixels of a drawn line go to the nearest area.
Raster<int> numberedAreas(const PixelMask& lines, int& count) {
  // The widest gap that is closed in a drawn line, and the side of the smallest area that is kept, as fractions of the
  // sketch's longer side.
  constexpr double kWidestGap = 0.024;
  constexpr double kSmallestArea = 0.012;
  const CellRect bounds = lines.bounds();
  const int side = lines.longerSide();
  const PixelMask closed = denserThan(lines, std::max(1, static_cast<int>(kWidestGap * side / 2)), 0);
  Raster<int> numbers(bounds, kNoArea);
  std::vector<Offset> reached;
  for (const std::vector<Offset>& part : partsOfMask(pixelsWhere(bounds, [&](Offset at) { return closed[at] == 0; }))) {
    if (static_cast<double>(part.size()) < kSmallestArea * side * kSmallestArea * side) continue;
    for (const Offset at : part) numbers[at] = count;
    reached.insert(reached.end(), part.begin(), part.end());
    ++count;
  }
  // A sketch's enclosed areas are first dilated up to the drawn lines, so that a narrow bay joins its own sea, and only
  // then over the lines.
  for (const bool overLines : {false, true}) {
    for (std::size_t next = 0; next < reached.size(); ++next) {
      const auto [col, row] = reached[next];
      for (const Offset at : {Offset{col - 1, row}, {col + 1, row}, {col, row - 1}, {col, row + 1}}) {
        if (!bounds.contains(at) || numbers[at] != kNoArea || (!overLines && lines[at] != 0)) continue;
        numbers[at] = numbers[{col, row}];
        reached.push_back(at);
      }
    }
  }
  return numbers;
}

int depthInSheet(CellRect sheet, Offset at) {
  return std::min(
      {at.col - sheet.begin.col, at.row - sheet.begin.row, sheet.end.col - 1 - at.col, sheet.end.row - 1 - at.row});
}

/// Measures each enclosed area of a sketch. Only the pixels within `sheet` count.
std::vector<EnclosedSketchArea> measuredAreas(const Raster<int>& numbers, int count, const PixelMask& landSigns,
                                              CellRect sheet) {
  std::vector<EnclosedSketchArea> areas(count);
  forEachIn(sheet, [&](Offset at) {
    EnclosedSketchArea& area = areas[numbers[at]];
    ++area.pixels;
    area.landSigns += landSigns[at];
    area.edge += depthInSheet(sheet, at) == 0 ? 1 : 0;
    area.depth = std::max(area.depth, depthInSheet(sheet, at));
    for (const Offset next : {Offset{at.col + 1, at.row}, {at.col, at.row + 1}}) {
      if (!sheet.contains(next) || numbers[next] == numbers[at]) continue;
      area.neighbours.insert(numbers[next]);
      areas[numbers[next]].neighbours.insert(numbers[at]);
    }
  });
  return areas;
}

int edgeOfSheet(CellRect sheet) { return 2 * (sheet.width() + sheet.height() - 2); }

/// Returns the index of the area that is the open sea, or `kNoArea` if the whole sketch is land.
int openSeaAmong(const std::vector<EnclosedSketchArea>& areas, CellRect sheet) {
  constexpr double kLeastEdge = 0.1;
  const auto rank = [&](const EnclosedSketchArea& area) {
    return std::tuple(area.edge < kLeastEdge * edgeOfSheet(sheet), area.signShare(), -area.edge);
  };
  const auto sea = std::ranges::min_element(areas, {}, rank);
  // If no area has more land symbols than the likeliest sea does, the sketch has no coast.
  const bool landlocked = std::ranges::none_of(
      areas, [&](const EnclosedSketchArea& other) { return other.signShare() > sea->signShare(); });
  return sea->signShare() > 0 && landlocked ? kNoArea : static_cast<int>(sea - areas.begin());
}

}  // namespace

PixelMask seaBetween(const PixelMask& lines, const PixelMask& landSigns) {
  CellRect sheet = lines.bounds();
  int count = 0;
  const Raster<int> numbers = numberedAreas(lines, count);
  if (count < 2) return PixelMask(sheet);
  std::vector<EnclosedSketchArea> areas = measuredAreas(numbers, count, landSigns, sheet);

  // A narrow area all around a sketch is taken for the margin outside a drawn frame, and is cropped.
  constexpr double kWidestMargin = 0.1;
  const EnclosedSketchArea outermost = areas[numbers[Offset{}]];
  if (outermost.edge >= edgeOfSheet(sheet) &&
      outermost.depth < kWidestMargin * std::min(sheet.width(), sheet.height())) {
    sheet = grown(sheet, -outermost.depth - 1);
    areas = measuredAreas(numbers, count, landSigns, sheet);
  }

  std::vector<std::optional<bool>> wet(count);
  std::vector<int> reached;
  if (const int sea = openSeaAmong(areas, sheet); sea != kNoArea) {
    wet[sea] = true;
    reached.push_back(sea);
  }
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const int from = reached[next];
    for (const int beyond : areas[from].neighbours) {
      if (wet[beyond].has_value()) continue;
      wet[beyond] = !*wet[from] && areas[beyond].signShare() == 0;
      reached.push_back(beyond);
    }
  }
  // A pixel in the margin outside a sketch's drawn frame is land or sea like the nearest pixel inside the frame.
  return pixelsWhere(lines.bounds(), [&](Offset at) { return wet[numbers[clamped(at, sheet)]].value_or(false); });
}

}  // namespace hexmap
