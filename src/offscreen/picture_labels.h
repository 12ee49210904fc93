#pragma once

#include "text/caption.h"
#include "text/label_layout.h"
#include "text/pixel_strip.h"

namespace hexmap {

/// The names and pins of a picture. They are placed once, and drawn on it band by band.
class PictureLabels {
 public:
  PictureLabels(const Map& map, const View& view, LabelRequest request);

  void draw(PixelStrip& band);

 private:
  Typesetter typesetter_;
  MapLabels labels_;
  std::map<Caption, Sprite> badges_;  ///< Which come again and again.
};

}  // namespace hexmap
