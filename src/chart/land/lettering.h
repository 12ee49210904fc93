#pragma once

#include "chart/drawing.h"
#include "chart/land/inks.h"
#include "exchange/format.h"
#include "exchange/pictures/picture_frame.h"
#include "text/caption.h"
#include "text/label_layout.h"

namespace hexmap {

/// Straight down on a frame, from just above all that the map has.
View viewFromAbove(const Map& map, const PictureFrame& frame);

/// What a hex's captions would say: "Level 2", "Depth 1", "Heavy woods". Each is given where a patch of such hexes
/// starts, and now and then within a large one.
std::vector<std::string> captionsAt(const Map& map, CellRect region, Offset cell);

/// The numbers, captions, pins and names of a picture from above, by the options "coordinates", "elevations" and
/// "markers". Names are placed once, and keep off each other and the numbers.
class MapWords {
 public:
  /// Without `inks` they are light, to lie over a picture. The map must not wrap.
  MapWords(Export what, const PictureFrame& frame, std::optional<Inks> inks);

  /// Those that touch a rectangle of pixels.
  void addTo(Drawing& drawing, CellRect pixels) const;

 private:
  [[nodiscard]] std::vector<Words> figuresIn(CellRect pixels) const;

  Export what_;
  PictureFrame frame_;
  std::optional<Inks> inks_;
  Fields numbers_;
  glm::ivec2 shift_{};  ///< Of the hexes within the frame. The labels are placed from there.
  MapLabels labels_;
};

/// A caption of the hand `kBadge`.
void addBadge(Drawing& drawing, const Caption& badge, glm::dvec2 centre, const std::optional<Inks>& inks);

}  // namespace hexmap
