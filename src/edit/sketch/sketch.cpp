#include "edit/sketch/sketch.h"

#include <glm/glm.hpp>

#include "edit/sketch/coasts.h"
#include "edit/sketch/map_signs.h"

namespace hexmap {
namespace {

constexpr int kHalfOpaque = 128;
/// A colour whose channels differ by more than this has a hue, and is no grey.
constexpr int kLeastHue = 40;

glm::ivec3 channelsOf(Colour colour) { return {colour.r, colour.g, colour.b}; }
int lightnessOf(glm::ivec3 colour) { return (colour.r + colour.g + colour.b) / 3; }
int hueStrengthOf(glm::ivec3 colour) {
  return std::max({colour.r, colour.g, colour.b}) - std::min({colour.r, colour.g, colour.b});
}

/// The colour of the paper, if the picture is on any.
std::optional<glm::ivec3> paperOf(const Sprite& picture) {
  constexpr int kDarkestPaper = 165;
  constexpr int kStrongestParchment = 60;
  glm::dvec3 sum(0);
  double pale = 0;
  double clear = 0;
  double coloured = 0;
  for (const auto [colour, opacity] : picture.pixels) {
    const glm::ivec3 channels = channelsOf(colour);
    const int allowed = colour.r >= colour.g && colour.g >= colour.b ? kStrongestParchment : kLeastHue / 2;
    if (opacity < kHalfOpaque) {
      ++clear;
    } else if (lightnessOf(channels) >= kDarkestPaper && hueStrengthOf(channels) <= allowed) {
      ++pale;
      sum += channels;
    } else if (hueStrengthOf(channels) > kLeastHue) {
      ++coloured;
    }
  }
  const auto all = static_cast<double>(picture.pixels.size());
  if (3 * pale >= all) return glm::ivec3(sum / pale);
  constexpr double kLeastClearAroundLines = 0.8;
  return clear >= kLeastClearAroundLines * all && coloured == 0 ? std::optional(glm::ivec3(255)) : std::nullopt;
}

/// What is drawn on the paper, at the sketch's own size.
struct DrawnPixels {
  PixelMask any;
  PixelMask coloured;
  Raster<Colour> colours;
};

/// A pixel is drawn if any of the picture's pixels in it is, so that a thin line stays whole.
DrawnPixels drawnOn(glm::ivec3 paper, const Sprite& picture, int step) {
  constexpr double kLightestInk = 0.75;
  const CellRect bounds = blocksOf(picture.bounds(), step);
  DrawnPixels drawn{PixelMask(bounds), PixelMask(bounds), Raster<Colour>(bounds)};
  forEachIn(picture.bounds(), [&](Offset pixel) {
    const auto [colour, opacity] = picture.pixels[(pixel.row * picture.size.x) + pixel.col];
    const glm::ivec3 channels = channelsOf(colour);
    const bool hued = hueStrengthOf(channels) > kLeastHue / 2 && hueStrengthOf(channels - paper) > kLeastHue;
    if (opacity < kHalfOpaque || (!hued && lightnessOf(channels) > kLightestInk * lightnessOf(paper))) return;
    const Offset at{pixel.col / step, pixel.row / step};
    if (hued || drawn.any[at] == 0) drawn.colours[at] = colour;
    drawn.any[at] = 1;
    if (hued) drawn.coloured[at] = 1;
  });
  return drawn;
}

/// The drawn pixels that fill an area, as opposed to lines. Crayon and hatching in a colour count, with their gaps.
PixelMask paintAmong(const DrawnPixels& drawn) {
  constexpr double kPaintReach = 0.02;
  constexpr double kThinnestColour = 0.4;
  constexpr double kThinnestGrey = 0.8;
  const int radius = std::max(2, static_cast<int>(kPaintReach * drawn.any.longerSide()));
  const PixelMask colour = denserThan(drawn.coloured, radius, kThinnestColour);
  const PixelMask grey = denserThan(drawn.any, radius, kThinnestGrey);
  const CellRect bounds = colour.bounds();
  const PixelMask nearby =
      denserThan(pixelsWhere(bounds, [&](Offset at) { return colour[at] + grey[at] > 0; }), radius, 0);
  return pixelsWhere(bounds, [&](Offset at) { return colour[at] != 0 || (nearby[at] != 0 && drawn.any[at] != 0); });
}

/// Gives the paper between the strokes of a crayon the colour of the nearest stroke.
Raster<Colour> withGapsFilled(DrawnPixels drawn, const PixelMask& paint) {
  std::vector<Offset> reached;
  forEachIn(paint.bounds(), [&](Offset at) {
    if (paint[at] != 0 && drawn.coloured[at] != 0) reached.push_back(at);
  });
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Offset from = reached[next];
    forEachIn(overlap(grown(rectOf(from), 1), paint.bounds()), [&](Offset at) {
      if (paint[at] == 0 || drawn.any[at] != 0) return;
      drawn.any[at] = 1;
      drawn.colours[at] = drawn.colours[from];
      reached.push_back(at);
    });
  }
  return drawn.colours;
}

/// Where the sea has a colour, the paper is land. A blue lake alone does not make it so.
bool hasPaintedSea(const PixelMask& water) {
  constexpr double kLargestLake = 0.15;
  const CellRect inner = grown(water.bounds(), -water.longerSide() / 20);
  int pixels = 0;
  bool atEdge = false;
  forEachIn(water.bounds(), [&](Offset at) {
    pixels += water[at];
    atEdge = atEdge || (water[at] != 0 && !inner.contains(at));
  });
  return atEdge || pixels > kLargestLake * water.bounds().area();
}

/// Which of the paper is sea, in a sketch whose sea has no colour.
PixelMask seaOnPaper(PixelMask lines, const std::vector<MapSign>& signs, const PixelMask& paintedLand) {
  PixelMask landSigns = paintedLand;
  for (const MapSign& sign : signs) {
    for (const Offset at : sign.pixels) {
      lines[at] = 0;
      landSigns[at] = 1;
    }
  }
  PixelMask sea = seaBetween(lines, landSigns);
  // If no line is a coast, the edge of the paint is, unless signs on the bare paper show that the paper is land.
  if (isEmptyMask(sea) && signs.empty() && !isEmptyMask(paintedLand)) return PixelMask(lines.bounds(), 1);
  return sea;
}

/// A sign stands for the land around it too, so that a few trees make one forest.
void spreadSigns(Raster<Sketched>& meanings, const std::vector<MapSign>& signs) {
  for (const MapSign& sign : signs) {
    const bool peak = sign.kind == MapSign::Kind::kPeak;
    const int aroundOne = sign.box.height() * (peak ? 2 : 3) / 4;
    const int reach = sign.kind == MapSign::Kind::kThicket ? meanings.longerSide() / 50 : aroundOne;
    const CellRect box = overlap(grown(sign.box, reach), meanings.bounds());
    PixelMask ink(CellRect{{}, {box.width(), box.height()}});
    for (const Offset at : sign.pixels) ink[{at.col - box.begin.col, at.row - box.begin.row}] = 1;
    const PixelMask nearby = denserThan(ink, reach, 0);
    forEachIn(nearby.bounds(), [&](Offset at) {
      Sketched& meaning = meanings[{at.col + box.begin.col, at.row + box.begin.row}];
      if (nearby[at] != 0 && (meaning == Sketched::kLand || (peak && meaning == Sketched::kForest)))
        meaning = peak ? Sketched::kMountains : Sketched::kForest;
    });
  }
}

}  // namespace

bool looksLikeWater(Colour colour) {
  constexpr int kLeastBlue = 35;
  return colour.b >= colour.r + kLeastBlue && colour.b + (kLeastBlue / 2) >= colour.g && colour.g >= colour.r;
}

std::optional<PaperSketch> readSketch(const Sprite& picture) {
  constexpr int kLongestSide = 1024;
  const std::optional<glm::ivec3> paper = paperOf(picture);
  if (!paper) return std::nullopt;
  const int step = (std::max(picture.size.x, picture.size.y) + kLongestSide - 1) / kLongestSide;
  const DrawnPixels drawn = drawnOn(*paper, picture, step);
  if (isEmptyMask(drawn.any)) return std::nullopt;
  const CellRect bounds = drawn.any.bounds();
  const PixelMask paint = paintAmong(drawn);
  PaperSketch sketch{step, Raster<Sketched>(bounds), withGapsFilled(drawn, paint)};

  const PixelMask lines = pixelsWhere(bounds, [&](Offset at) { return drawn.any[at] != 0 && paint[at] == 0; });
  const std::vector<MapSign> signs = signsAmong(lines);
  const PixelMask water =
      pixelsWhere(bounds, [&](Offset at) { return paint[at] != 0 && looksLikeWater(sketch.paint[at]); });
  const PixelMask land = pixelsWhere(bounds, [&](Offset at) { return paint[at] != 0 && water[at] == 0; });
  const PixelMask sea = hasPaintedSea(water) ? PixelMask(bounds) : seaOnPaper(lines, signs, land);

  // Black paint is a silhouette of the land, and no terrain's colour.
  constexpr int kLightestBlack = 60;
  forEachIn(bounds, [&](Offset at) {
    const glm::ivec3 colour = channelsOf(sketch.paint[at]);
    const bool black = lightnessOf(colour) < kLightestBlack && hueStrengthOf(colour) < kLeastHue;
    if (paint[at] != 0) {
      sketch.meanings[at] = black ? Sketched::kLand : Sketched::kPaint;
    } else if (sea[at] != 0) {
      sketch.meanings[at] = Sketched::kSea;
    }
  });
  spreadSigns(sketch.meanings, signs);
  return sketch;
}

}  // namespace hexmap
