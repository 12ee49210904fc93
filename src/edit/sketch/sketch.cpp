#include "edit/sketch/sketch.h"

#include <glm/glm.hpp>

#include "edit/sketch/coasts.h"
#include "edit/sketch/map_signs.h"

namespace hexmap {
namespace {

constexpr int kHalfOpaque = 128;
/// A colour whose RGB channels differ by more than this counts as coloured, and not as grey.
constexpr int kLeastHue = 40;

glm::ivec3 channelsOf(Colour colour) { return {colour.r, colour.g, colour.b}; }
int lightnessOf(glm::ivec3 colour) { return (colour.r + colour.g + colour.b) / 3; }
int hueStrengthOf(glm::ivec3 colour) {
  return std::max({colour.r, colour.g, colour.b}) - std::min({colour.r, colour.g, colour.b});
}

/// Returns the colour of the paper that a picture is drawn on, or nothing if it shows too little paper.
std::optional<glm::ivec3> paperOf(const RgbaImage& picture) {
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

/// The pixels of a sketch that are ink or paint instead of bare paper, at the reduced resolution of the analysis.
struct InkedPixels {
  PixelMask any;
  PixelMask coloured;
  Raster<Colour> colours;
};

/// Finds a sketch's inked pixels, at a resolution reduced by the factor `step`. A reduced pixel is inked if any of its
/// source pixels is, so that thin lines stay unbroken.
InkedPixels drawnOn(glm::ivec3 paper, const RgbaImage& picture, int step) {
  constexpr double kLightestInk = 0.75;
  const CellRect bounds = blocksOf(picture.bounds(), step);
  InkedPixels drawn{PixelMask(bounds), PixelMask(bounds), Raster<Colour>(bounds)};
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

/// Returns the pixels of a sketch that belong to filled areas, and not to lines. Crayon and coloured hatching count as
/// filled, including their gaps.
PixelMask paintAmong(const InkedPixels& drawn) {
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

/// Fills the gaps between crayon strokes in a sketch with the colour of the nearest stroke.
Raster<Colour> withGapsFilled(InkedPixels drawn, const PixelMask& paint) {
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

/// Returns whether the sketch's sea is painted blue, in which case bare paper is land. A blue lake alone is not enough.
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

/// Returns the pixels of bare paper that are sea, in a sketch whose sea is not painted.
PixelMask seaOnPaper(PixelMask lines, const std::vector<SketchSymbol>& signs, const PixelMask& paintedLand) {
  PixelMask landSigns = paintedLand;
  for (const SketchSymbol& sign : signs) {
    for (const Offset at : sign.pixels) {
      lines[at] = 0;
      landSigns[at] = 1;
    }
  }
  PixelMask sea = seaBetween(lines, landSigns);
  // If a sketch has no drawn coastline, all bare paper around its painted land is sea, unless tree or mountain symbols
  // show that the paper is land.
  if (isEmptyMask(sea) && signs.empty() && !isEmptyMask(paintedLand)) return PixelMask(lines.bounds(), 1);
  return sea;
}

/// Marks the land around each tree or peak symbol as forest or mountains, so that a few trees make one forest.
void spreadSigns(Raster<SketchFeature>& meanings, const std::vector<SketchSymbol>& signs) {
  for (const SketchSymbol& sign : signs) {
    const bool peak = sign.kind == SketchSymbol::SketchSymbolKind::kPeak;
    const int aroundOne = sign.box.height() * (peak ? 2 : 3) / 4;
    const int reach = sign.kind == SketchSymbol::SketchSymbolKind::kThicket ? meanings.longerSide() / 50 : aroundOne;
    const CellRect box = overlap(grown(sign.box, reach), meanings.bounds());
    PixelMask ink(CellRect{{}, {box.width(), box.height()}});
    for (const Offset at : sign.pixels) ink[{at.col - box.begin.col, at.row - box.begin.row}] = 1;
    const PixelMask nearby = denserThan(ink, reach, 0);
    forEachIn(nearby.bounds(), [&](Offset at) {
      SketchFeature& meaning = meanings[{at.col + box.begin.col, at.row + box.begin.row}];
      if (nearby[at] != 0 && (meaning == SketchFeature::kLand || (peak && meaning == SketchFeature::kForest)))
        meaning = peak ? SketchFeature::kMountains : SketchFeature::kForest;
    });
  }
}

}  // namespace

bool looksLikeWater(Colour colour) {
  constexpr int kLeastBlue = 35;
  return colour.b >= colour.r + kLeastBlue && colour.b + (kLeastBlue / 2) >= colour.g && colour.g >= colour.r;
}

std::optional<InterpretedSketch> readSketch(const RgbaImage& picture) {
  constexpr int kLongestSide = 1024;
  const std::optional<glm::ivec3> paper = paperOf(picture);
  if (!paper) return std::nullopt;
  const int step = (std::max(picture.size.x, picture.size.y) + kLongestSide - 1) / kLongestSide;
  const InkedPixels drawn = drawnOn(*paper, picture, step);
  if (isEmptyMask(drawn.any)) return std::nullopt;
  const CellRect bounds = drawn.any.bounds();
  const PixelMask paint = paintAmong(drawn);
  InterpretedSketch sketch{step, Raster<SketchFeature>(bounds), withGapsFilled(drawn, paint)};

  const PixelMask lines = pixelsWhere(bounds, [&](Offset at) { return drawn.any[at] != 0 && paint[at] == 0; });
  const std::vector<SketchSymbol> signs = signsAmong(lines);
  const PixelMask water =
      pixelsWhere(bounds, [&](Offset at) { return paint[at] != 0 && looksLikeWater(sketch.paint[at]); });
  const PixelMask land = pixelsWhere(bounds, [&](Offset at) { return paint[at] != 0 && water[at] == 0; });
  const PixelMask sea = hasPaintedSea(water) ? PixelMask(bounds) : seaOnPaper(lines, signs, land);

  // An area of a sketch that is filled with black is a silhouette of the land, so it is not matched to a terrain by
  // colour.
  constexpr int kLightestBlack = 60;
  forEachIn(bounds, [&](Offset at) {
    const glm::ivec3 colour = channelsOf(sketch.paint[at]);
    const bool black = lightnessOf(colour) < kLightestBlack && hueStrengthOf(colour) < kLeastHue;
    if (paint[at] != 0) {
      sketch.meanings[at] = black ? SketchFeature::kLand : SketchFeature::kPaint;
    } else if (sea[at] != 0) {
      sketch.meanings[at] = SketchFeature::kSea;
    }
  });
  spreadSigns(sketch.meanings, signs);
  return sketch;
}

}  // namespace hexmap
