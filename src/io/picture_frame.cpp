#include "io/picture_frame.h"

#include <cmath>

namespace hexmap {

Result<PictureFrame> framePicture(const GridShape& shape, const ExportOptions& options, int usualPixels) {
  constexpr double kUsualLongestSide = 8192;
  const Layout layout = shape.layout;
  const bool shifted = shiftOf(layout, 0) == 1 || (layout.pointy() ? shape.height : shape.width) > 1;
  const glm::dvec2 shift = layout.pointy() ? glm::dvec2(shifted, 0) : glm::dvec2(0, shifted);
  const glm::dvec2 lattice =
      (glm::dvec2(shape.width - 1, shape.height - 1) * glm::dvec2(latticePitch(layout))) + shift + 2.0;
  const glm::dvec2 hexes = lattice * (latticeUnit(layout) / kCellWidth);

  PictureFrame frame{.corner = -latticeUnit(layout)};
  if (options.unit != HexUnit::kPixels) {
    frame.pixelsPerInch = options.dotsPerInch;
    frame.hexPixels = options.hexLength * options.dotsPerInch / (options.unit == HexUnit::kInches ? 1 : 25.4);
  } else if (options.hexPixels > 0) {
    frame.hexPixels = options.hexPixels;
  } else {
    frame.hexPixels = std::clamp<double>(std::floor(kUsualLongestSide / std::max(hexes.x, hexes.y)),
                                         ExportOptions::kHexPixels.min, usualPixels);
  }
  if (frame.hexPixels < ExportOptions::kHexPixels.min)
    return failure("a hex would be {:.2g} pixels wide, and needs at least {}", frame.hexPixels,
                   ExportOptions::kHexPixels.min);
  const glm::dvec2 pixels = glm::ceil((hexes * frame.hexPixels) - 1e-6);
  if (const Result<> size = checkImageSize(std::llround(pixels.x), std::llround(pixels.y)); !size) {
    return failure("{}; use at most {} pixels a hex, or export a part of the map", size.error(),
                   std::floor(0.999 * std::sqrt(kMaxImagePixels / (hexes.x * hexes.y))));
  }
  frame.size = {static_cast<int>(pixels.x), static_cast<int>(pixels.y)};
  return frame;
}

}  // namespace hexmap
