#pragma once

#include "chart/drawing.h"
#include "chart/land/inks.h"
#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"
#include "text/caption.h"
#include "text/label_layout.h"

namespace hexmap {

/// Returns an orthographic view straight down on `frame`, from just above the highest thing on the map.
View viewFromAbove(const Map& map, const PictureScaleAndOrigin& frame);

/// Returns a hex's captions, such as "Level 2", "Depth 1" and "Heavy woods". In a patch of hexes that share a caption,
/// only the first hexes and a few scattered ones get it.
std::vector<std::string> captionsAt(const Map& map, CellRect region, Offset cell);

/// Draws the hex numbers, captions, marker pins and place names on a top-down picture of the map, as the export options
/// "coordinates", "elevations" and "markers" ask. Names are laid out once, and avoid each other and the numbers.
class MapTextLayer {
 public:
  /// Without the chart colours `inks`, the text is light, so that it can be read over a 3D rendering. The map must have
  /// wrap-around turned off.
  MapTextLayer(ExportRequest what, const PictureScaleAndOrigin& frame, std::optional<ChartColours> inks);

  /// Draws the labels and marker pins that overlap a rectangle of the picture's pixels.
  void addTo(Drawing& drawing, CellRect pixels) const;

 private:
  [[nodiscard]] std::vector<PlacedText> figuresIn(CellRect pixels) const;

  ExportRequest what_;
  PictureScaleAndOrigin frame_;
  std::optional<ChartColours> inks_;
  Fields numbers_;
  glm::ivec2 shift_{};  ///< The pixel offset of the map within the whole picture. Label positions are relative to it.
  MapLabels labels_;
};

/// Draws a marker's pin. The caption's style must be `kBadge`.
void addBadge(Drawing& drawing, const Caption& badge, glm::dvec2 centre, const std::optional<ChartColours>& inks);

}  // namespace hexmap
