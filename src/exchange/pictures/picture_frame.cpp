#include "exchange/pictures/picture_frame.h"

#include <cmath>

#include "map/reframe.h"

namespace hexmap {

namespace {

constexpr Interval kHexPixels{2, 16384};

}  // namespace

OptionDeclarations hexSizeOptions(OptionAvailability onPaper) {
  constexpr Interval kLengths{0.01, 1000};
  const OptionAvailability unit =
      onPaper == OptionAvailability::kEverywhere ? OptionAvailability::kInWindow : OptionAvailability::kNowhere;
  return {
      {.id = kUnitOption,
       .label = "Measure in",
       .initial = "pixels",
       .alternatives = {{"pixels", "Pixels"}, {"inches", "Inches"}, {"mm", "Millimetres"}},
       .offered = unit},
      {.id = kHexPixelsOption,
       .label = "Hex width",
       .help = "A hex's width in pixels, flat side to flat side",
       .range = kHexPixels,
       .unit = "N",
       .when = {kUnitOption, {HexSizeUnit::kPixels}},
       .suffix = "pixels"},
      {.id = kHexInchesOption,
       .label = "Hex width",
       .help = "A hex's width in inches, flat side to flat side",
       .initial = "1",
       .range = kLengths,
       .unit = "INCHES",
       .when = {kUnitOption, {HexSizeUnit::kInches}},
       .offered = onPaper,
       .suffix = "inches"},
      {.id = kHexMmOption,
       .label = "Hex width",
       .help = "A hex's width in millimetres, flat side to flat side",
       .initial = "25",
       .range = kLengths,
       .unit = "MM",
       .when = {kUnitOption, {HexSizeUnit::kMm}},
       .offered = onPaper,
       .suffix = "mm"},
      {.id = kDpiOption,
       .label = "Sharpness",
       .help = "The resolution on paper; 150 by default",
       .initial = "150",
       .range = {10, 2400},
       .unit = "N",
       .when = {kUnitOption, {HexSizeUnit::kInches, HexSizeUnit::kMm}},
       .offered = onPaper,
       .suffix = "dots an inch"},
  };
}

PictureScaleAndOrigin frameAt(Layout layout, CellRect region, double hexPixels) {
  const glm::ivec2 pixels(
      glm::clamp(glm::ceil((hexesAcross(shapeThrough(layout, region)) * hexPixels) - 1e-6), 1.0, 2e9));
  return {.hexPixels = hexPixels,
          .size = {pixels.x, pixels.y},
          .corner = (glm::dvec2(region.begin.col, region.begin.row) * cellPitch(layout)) - latticeUnit(layout)};
}

PictureScaleAndOrigin withMargins(PictureScaleAndOrigin frame, glm::dvec2 before, glm::dvec2 after) {
  const glm::ivec2 more(glm::ceil(before + after - 1e-6));
  frame.corner -= before / frame.pixelsPerRadius();
  frame.size = {frame.size.width + more.x, frame.size.height + more.y};
  return frame;
}

PictureScaleAndOrigin fitted(PictureScaleAndOrigin frame, glm::ivec2 most) {
  const glm::dvec2 whole(frame.size.width, frame.size.height);
  const double scale = std::min(most.x / whole.x, most.y / whole.y);
  const glm::ivec2 size = glm::max(glm::ivec2(glm::round(whole * scale)), 1);
  frame.hexPixels *= scale;
  frame.size = {size.x, size.y};
  return frame;
}

glm::dvec2 hexesAcross(const GridShape& shape) {
  const Layout layout = shape.layout;
  const bool shifted = shiftOf(layout, 0) == 1 || (layout.pointy() ? shape.height : shape.width) > 1;
  const glm::dvec2 shift = layout.pointy() ? glm::dvec2(shifted, 0) : glm::dvec2(0, shifted);
  const glm::dvec2 lattice =
      (glm::dvec2(shape.width - 1, shape.height - 1) * glm::dvec2(latticePitch(layout))) + shift + 2.0;
  return lattice * (latticeUnit(layout) / kCellWidth);
}

Result<PictureScaleAndOrigin> framePicture(Layout layout, CellRect region, const Options& options,
                                           DefaultHexPixels automatic) {
  constexpr double kUsualLongestSide = 8192;
  const glm::dvec2 hexes = hexesAcross(shapeThrough(layout, region));

  const double mostPixels = std::floor(0.999 * std::sqrt(kMaxImagePixels / (hexes.x * hexes.y)));
  PictureScaleAndOrigin frame = frameAt(layout, region, 1);
  if (options[kUnitOption] != HexSizeUnit::kPixels) {
    frame.pixelsPerInch = options[kDpiOption];
    frame.hexPixels = options[kUnitOption] == HexSizeUnit::kInches ? options[kHexInchesOption] * frame.pixelsPerInch
                                                                   : options[kHexMmOption] * frame.pixelsPerInch / 25.4;
  } else if (!options.automatic(kHexPixelsOption)) {
    frame.hexPixels = options[kHexPixelsOption];
  } else {
    frame.hexPixels = std::clamp(std::floor(kUsualLongestSide / std::max(hexes.x, hexes.y)),
                                 automatic.least <= mostPixels ? automatic.least : kHexPixels.min, automatic.usual);
  }
  if (frame.hexPixels < kHexPixels.min)
    return failure("a hex would be {:.2g} pixels wide, and needs at least {}", frame.hexPixels, kHexPixels.min);
  const glm::dvec2 pixels = glm::ceil((hexes * frame.hexPixels) - 1e-6);
  if (const Result<> size = checkImageSize(std::llround(pixels.x), std::llround(pixels.y)); !size) {
    return failure("{}; use at most {} pixels a hex, or export a part of the map", size.error(), mostPixels);
  }
  frame.size = {static_cast<int>(pixels.x), static_cast<int>(pixels.y)};
  return frame;
}

}  // namespace hexmap
