#pragma once

#include "chart/drawing.h"
#include "chart/land/inks.h"
#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"
#include "text/caption.h"
#include "text/label_layout.h"

namespace hexmap {

/// Returns an orthographic view straight down on `frame`, from just above the highest thing on the map.
View viewFromAbove(const Map& map, const PictureFrame& frame);

/// Returns a hex's captions, such as "Level 2", "Depth 1" and "Heavy woods". Each caption is given where a patch of
/// such hexes starts, and now and then within a large patch.
std::vector<std::string> captionsAt(const Map& map, CellRect region, Offset cell);

/// Draws the hex numbers, captions, pins and names of a picture from above, as the options "coordinates", "elevations"
/// and "markers" ask. Names are placed once, and keep clear of each other and of the numbers.
class MapTextLayer {
 public:
  /// Without `inks`, the text is light, so that it can be read over a rendered picture. The map must not wrap.
  MapTextLayer(Export what, const PictureFrame& frame, std::optional<ChartColours> inks);

  /// Draws the text and the pins that touch a rectangle of pixels.
  void addTo(Drawing& drawing, CellRect pixels) const;

 private:
  [[nodiscard]] std::vector<PlacedText> figuresIn(CellRect pixels) const;

  Export what_;
  PictureFrame frame_;
  std::optional<ChartColours> inks_;
  Fields numbers_;
  glm::ivec2 shift_{};  ///< The hexes start at this pixel of the frame, and the labels' positions count from there.
  MapLabels labels_;
};

/// Draws a marker's pin. The caption's style must be `kBadge`.
void addBadge(Drawing& drawing, const Caption& badge, glm::dvec2 centre, const std::optional<ChartColours>& inks);

}  // namespace hexmap
