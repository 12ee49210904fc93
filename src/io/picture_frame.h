#pragma once

#include "hex/plane.h"
#include "io/export_options.h"
#include "io/png.h"

namespace hexmap {

/// How a map lies in a picture from straight above, north up, that just holds its whole hexagons.
/// Nothing is rounded but the picture's size, so the last hex is as exactly in its place as the first.
struct PictureFrame {
  double hexPixels = 0;      ///< From flat side to flat side.
  double pixelsPerInch = 0;  ///< 0 unless the size was given as a length.
  ImageSize size;
  glm::dvec2 corner{};  ///< The place at the picture's top left corner, in radii.

  [[nodiscard]] double pixelsPerRadius() const { return hexPixels / kCellWidth; }
  [[nodiscard]] glm::dvec2 pixelOf(glm::dvec2 place) const { return (place - corner) * pixelsPerRadius(); }
  [[nodiscard]] glm::dvec2 placeOf(glm::dvec2 pixel) const { return corner + (pixel / pixelsPerRadius()); }
};

/// `usualPixels` is the hex size if none is given, or less for a large map. Fails, saying what would fit, if the
/// picture would pass the limit.
Result<PictureFrame> framePicture(const GridShape& shape, const ExportOptions& options, int usualPixels);

}  // namespace hexmap
