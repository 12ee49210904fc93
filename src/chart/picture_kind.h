#pragma once

#include "base/options.h"
#include "chart/canvas.h"
#include "chart/decorations.h"
#include "chart/drawing.h"
#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"
#include "text/pixel_strip.h"

namespace hexmap {

inline constexpr OptionKey<bool> kCoordinatesOption{"coordinates"};
inline constexpr OptionKey<bool> kElevationsOption{"elevations"};

/// Draws a map from above. The result holds everything that touches the given rectangle of pixels, and perhaps more.
using MapDrawer = std::function<Drawing(CellRect, const Progress&)>;

/// A way to picture a map from above, such as the chart or the battle map. Each kind can be written as a PNG, a JPEG, a
/// PDF, an SVG or a web page.
struct PictureKind {
  std::string_view id;
  std::string_view name;
  bool vector = false;
  OptionRows options;  ///< The options must include those of `pictureKindOptions`.
  /// Calls `use` with a drawer that is valid until `use` returns. The drawer leaves everything outside the hexes blank.
  /// The map does not wrap unless this kind asks for that.
  std::function<void(const Export&, const PictureFrame&, const std::function<void(const MapDrawer&)>& use)> with;
};

/// Returns the chart, which is a flat drawing that needs no OpenGL.
PictureKind chartKind();

/// Returns the options "grid", "coordinates", "elevations" and "markers". With `full`, the grid and the markers are on
/// by default.
OptionRows pictureKindOptions(bool full);

/// Calls `use` with a drawer of the whole picture: the map, its decorations, and the paper unless the option
/// "transparent" is on.
void withMapDrawer(const PictureKind& kind, const Export& what, const ChartDecorations& decorations,
                   const std::function<void(const MapDrawer&)>& use);

bool isTransparent(const Options& options);

/// Rasterizes a picture in bands, scaled by `stretch`, and hands it out a row at a time. Rows must be asked for in
/// order.
class PictureRowReader {
 public:
  PictureRowReader(const MapDrawer& drawer, ImageSize size, glm::dvec2 stretch, int channels, Progress progress)
      : plate_(drawer), size_(size), stretch_(stretch), progress_(std::move(progress)), band_{.channels = channels} {}

  /// The row is valid until the next row is asked for.
  std::span<const std::uint8_t> operator()(int y);

 private:
  const MapDrawer& plate_;
  ImageSize size_;
  glm::dvec2 stretch_;
  Progress progress_;
  PixelStrip band_;
  Rasterizer rasterizer_;
};

/// Returns the whole picture with its decorations, in at most `most` pixels.
Sprite previewOfPicture(const PictureKind& kind, const Export& what, const PictureFrame& frame, glm::ivec2 most);

}  // namespace hexmap
