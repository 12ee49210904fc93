#pragma once

#include <glm/glm.hpp>

#include "base/options.h"
#include "exchange/pictures/png.h"
#include "hex/plane.h"
#include "map/cell_rect.h"
#include "map/topology.h"

namespace hexmap {

/// The unit in which the user gives a hex's size in a picture.
enum class HexSizeUnit : std::uint8_t { kPixels, kInches, kMm };
inline constexpr OptionKey<HexSizeUnit> kUnitOption{"unit"};
inline constexpr OptionKey<int> kHexPixelsOption{"hex-pixels"};
inline constexpr OptionKey<double> kHexInchesOption{"hex-inches"};
inline constexpr OptionKey<double> kHexMmOption{"hex-mm"};
inline constexpr OptionKey<int> kDpiOption{"dpi"};

/// The scale and position of a map region in a top-down picture with north up. The picture just holds the region's
/// whole hexes. Only the picture's size is rounded to pixels, so hex positions do not drift across it.
struct PictureScaleAndOrigin {
  double hexPixels = 0;      ///< A hex's size in pixels, from flat side to flat side.
  double pixelsPerInch = 0;  ///< The print resolution, or 0 unless the user gave the hex size as a length.
  ImageSize size;
  glm::dvec2 corner{};  ///< The world position of the picture's top left corner, in hex radii.

  [[nodiscard]] double pixelsPerRadius() const { return hexPixels / kCellWidth; }
  [[nodiscard]] glm::dvec2 pixelOf(glm::dvec2 place) const { return (place - corner) * pixelsPerRadius(); }
  [[nodiscard]] glm::dvec2 placeOf(glm::dvec2 pixel) const { return corner + (pixel / pixelsPerRadius()); }
};

/// Returns the scale and size of a picture of `region` whose hexes are `hexPixels` pixels wide. It does not check the
/// image size limit.
PictureScaleAndOrigin frameAt(Layout layout, CellRect region, double hexPixels);

/// Adds margins to a picture's frame: `before` pixels on the left and top, and `after` on the right and bottom.
PictureScaleAndOrigin withMargins(PictureScaleAndOrigin frame, glm::dvec2 before, glm::dvec2 after);

/// Scales a picture's frame up or down so that the picture just fits in `most` pixels.
PictureScaleAndOrigin fitted(PictureScaleAndOrigin frame, glm::ivec2 most);

/// Returns the width and height of a whole map in hex widths, measured from flat side to flat side.
glm::dvec2 hexesAcross(const GridShape& shape);

/// Returns the export options for a hex's size in a picture. `onPaper` says whether the window and the command line
/// offer inches and millimetres.
OptionDeclarations hexSizeOptions(OptionAvailability onPaper);

/// The default hex width in an exported picture, in pixels. It is `usual`, or less for a large map, but not below
/// `least` unless the image size limit requires it.
struct DefaultHexPixels {
  double usual;
  double least = 2;
};

/// Returns the scale and size of the picture that the export options ask for. If the picture would be too large, the
/// error says which hex size would fit.
Result<PictureScaleAndOrigin> framePicture(Layout layout, CellRect region, const Options& options,
                                           DefaultHexPixels automatic);

}  // namespace hexmap
