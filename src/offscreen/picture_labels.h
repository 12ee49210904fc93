#pragma once

#include "text/caption.h"
#include "text/label_layout.h"
#include "text/pixel_strip.h"

namespace hexmap {

/// The names and pins on an exported picture. They are laid out once, and drawn on one band of rows at a time.
class PictureLabels {
 public:
  PictureLabels(const Map& map, const View& view, LabelRequest request);

  void draw(PixelStrip& band);

 private:
  Typesetter typesetter_;
  MapLabels labels_;
  std::map<Caption, Sprite> badges_;  ///< A cache of the pins' pictures, since the same ones occur many times.
};

}  // namespace hexmap
