#pragma once

#include <glm/glm.hpp>

#include "base/options.h"
#include "exchange/pictures/png.h"
#include "hex/plane.h"
#include "map/cell_rect.h"
#include "map/topology.h"

namespace hexmap {

/// The unit in which the user gives a hex's size in a picture.
enum class HexUnit : std::uint8_t { kPixels, kInches, kMm };
inline constexpr OptionKey<HexUnit> kUnitOption{"unit"};
inline constexpr OptionKey<int> kHexPixelsOption{"hex-pixels"};
inline constexpr OptionKey<double> kHexInchesOption{"hex-inches"};
inline constexpr OptionKey<double> kHexMmOption{"hex-mm"};
inline constexpr OptionKey<int> kDpiOption{"dpi"};

/// How a region lies in a picture from straight above, north up, that just holds its whole hexagons.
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

/// However large that makes it, within what an int holds.
PictureFrame frameAt(Layout layout, CellRect region, double hexPixels);

/// With that many pixels added on the left and above, and on the right and below.
PictureFrame withMargins(PictureFrame frame, glm::dvec2 before, glm::dvec2 after);

/// The same, larger or smaller, so that it just fits in `most` pixels.
PictureFrame fitted(PictureFrame frame, glm::ivec2 most);

/// The width and height of the picture of a map, in hexes from flat side to flat side.
glm::dvec2 hexesAcross(const GridShape& shape);

/// The options for a hex's size. `onPaper` says where it can be given as a length.
OptionRows hexSizeOptions(Offered onPaper);

/// The hex size if none is given: `usual`, or less for a large region, but not below `least` if that can be had.
struct AutomaticPixels {
  double usual;
  double least = 2;
};

/// Fails, saying what would fit, if the picture would pass the limit.
Result<PictureFrame> framePicture(Layout layout, CellRect region, const Options& options, AutomaticPixels automatic);

}  // namespace hexmap
