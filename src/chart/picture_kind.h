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
using TopViewDrawFunction = std::function<Drawing(CellRect, const Progress&)>;

/// A way to picture a map from above, such as the chart or the battle map. Each kind can be written as a PNG, a JPEG, a
/// PDF, an SVG or a web page.
struct TopViewRenderer {
  std::string_view id;
  std::string_view name;
  bool vector = false;
  /// The export options for this kind of picture. They must include those of `pictureKindOptions`.
  OptionDeclarations options;
  /// Calls `use` with a function that draws the map, and that is valid only until `use` returns. That function leaves
  /// everything outside the hexes blank. A wrap-around map is drawn without wrapping, unless this kind of picture asks
  /// for it.
  std::function<void(const ExportRequest&, const PictureScaleAndOrigin&,
                     const std::function<void(const TopViewDrawFunction&)>& use)>
      with;
};

/// Returns the `TopViewRenderer` for the chart, a flat 2D drawing of the map that needs no OpenGL.
TopViewRenderer chartKind();

/// Returns the export options "grid", "coordinates", "elevations" and "markers". With `full`, the grid and the markers
/// are on by default.
OptionDeclarations pictureKindOptions(bool full);

/// Calls `use` with a function that draws the whole exported picture: the map, its title, legend, scale bar and
/// compass, and the background colour unless the option "transparent" is on.
void withMapDrawer(const TopViewRenderer& kind, const ExportRequest& what, const ChartDecorations& decorations,
                   const std::function<void(const TopViewDrawFunction&)>& use);

bool isTransparent(const Options& options);

/// Rasterizes a picture in horizontal strips, scaled by `stretch`, and returns it one row of pixels at a time. Rows
/// must be requested from top to bottom.
class PictureRowReader {
 public:
  PictureRowReader(const TopViewDrawFunction& drawer, ImageSize size, glm::dvec2 stretch, int channels,
                   Progress progress)
      : plate_(drawer), size_(size), stretch_(stretch), progress_(std::move(progress)), band_{.channels = channels} {}

  /// Returns one row of the picture's pixels, which stays valid until the next call.
  std::span<const std::uint8_t> operator()(int y);

 private:
  const TopViewDrawFunction& plate_;
  ImageSize size_;
  glm::dvec2 stretch_;
  Progress progress_;
  PixelStrip band_;
  Rasterizer rasterizer_;
};

/// Returns a preview of an exported picture, including its title and legend, at most `most` pixels wide and high.
RgbaImage previewOfPicture(const TopViewRenderer& kind, const ExportRequest& what, const PictureScaleAndOrigin& frame,
                           glm::ivec2 most);

}  // namespace hexmap
