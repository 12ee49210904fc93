#pragma once

#include "base/options.h"
#include "chart/canvas.h"
#include "chart/drawing.h"
#include "chart/furniture.h"
#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"
#include "text/band.h"

namespace hexmap {

inline constexpr OptionKey<bool> kCoordinatesOption{"coordinates"};
inline constexpr OptionKey<bool> kElevationsOption{"elevations"};

/// A picture of a map from above. It gives all that touches a rectangle of its pixels, and perhaps more.
using Plate = std::function<Drawing(CellRect, const Progress&)>;

/// A way to picture a map. Each can go into a PNG, a JPEG, a PDF, an SVG and a web page.
struct PlateKind {
  std::string_view id;
  std::string_view name;
  bool vector = false;
  OptionRows options;  ///< With "grid", "coordinates", "elevations" and "markers".
  /// Calls `use` with a plate that lasts until that returns, and leaves all outside its hexes to what is drawn under
  /// it. The map does not wrap unless the kind has asked for that.
  std::function<void(const Export&, const PictureFrame&, const std::function<void(const Plate&)>& use)> with;
};

/// The flat drawing, which needs no OpenGL.
PlateKind chartKind();

/// Those four, of which the grid and the markers are on from the start if `full`.
OptionRows plateOptions(bool full);

/// The whole picture: on its paper unless the option "transparent" is on, and with its furniture.
void withPlate(const PlateKind& kind, const Export& what, const Furniture& furniture,
               const std::function<void(const Plate&)>& use);

bool isTransparent(const Options& options);

/// A row at a time, of a plate that is stretched so. Ask for them in order.
class PlateRows {
 public:
  PlateRows(const Plate& plate, ImageSize size, glm::dvec2 stretch, int channels, Progress progress)
      : plate_(plate), size_(size), stretch_(stretch), progress_(std::move(progress)), band_{.channels = channels} {}

  /// Valid until the next is asked for.
  std::span<const std::uint8_t> operator()(int y);

 private:
  const Plate& plate_;
  ImageSize size_;
  glm::dvec2 stretch_;
  Progress progress_;
  Band band_;
  Rasterizer rasterizer_;
};

/// All of it with its furniture, in at most that many pixels.
Sprite previewOfPlate(const PlateKind& kind, const Export& what, const PictureFrame& frame, glm::ivec2 most);

}  // namespace hexmap
