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

/// The scale and position of a map's region in a top-down picture, with north up, that just holds its whole hexagons.
/// Only the picture's size is rounded, so the last hex lies as exactly as the first.
struct PictureFrame {
  double hexPixels = 0;      ///< A hex's size in pixels, from flat side to flat side.
  double pixelsPerInch = 0;  ///< The print resolution, or 0 unless the user gave the hex size as a length.
  ImageSize size;
  glm::dvec2 corner{};  ///< The world position of the picture's top left corner, in radii.

  [[nodiscard]] double pixelsPerRadius() const { return hexPixels / kCellWidth; }
  [[nodiscard]] glm::dvec2 pixelOf(glm::dvec2 place) const { return (place - corner) * pixelsPerRadius(); }
  [[nodiscard]] glm::dvec2 placeOf(glm::dvec2 pixel) const { return corner + (pixel / pixelsPerRadius()); }
};

/// Returns the frame for hexes of `hexPixels`. It does not check the picture's size against the limit.
PictureFrame frameAt(Layout layout, CellRect region, double hexPixels);

/// Returns the frame with margins: `before` pixels on the left and top, and `after` on the right and bottom.
PictureFrame withMargins(PictureFrame frame, glm::dvec2 before, glm::dvec2 after);

/// Returns the frame scaled up or down so that it just fits in `most` pixels.
PictureFrame fitted(PictureFrame frame, glm::ivec2 most);

/// Returns the width and height of a map's picture, in units of a hex from flat side to flat side.
glm::dvec2 hexesAcross(const GridShape& shape);

/// Returns the export options for a hex's size. `onPaper` says where the user may give it in inches or millimetres.
OptionRows hexSizeOptions(OptionAvailability onPaper);

/// The default hex size in pixels: `usual`, or less for a large region, but not below `least` if the picture's limit
/// allows.
struct DefaultHexPixels {
  double usual;
  double least = 2;
};

/// Returns the frame that the hex size options ask for. If the picture would be too large, the failure says what would
/// fit.
Result<PictureFrame> framePicture(Layout layout, CellRect region, const Options& options, DefaultHexPixels automatic);

}  // namespace hexmap
