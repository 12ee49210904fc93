#pragma once

#include "text/caption.h"
#include "text/label_layout.h"
#include "text/pixel_strip.h"

namespace hexmap {

/// The text labels and marker pins on an exported picture. They are laid out once, and drawn on one horizontal strip of
/// the picture at a time.
class PictureLabels {
 public:
  PictureLabels(const Map& map, const View& view, LabelRequest request);

  void draw(PixelStrip& band);

 private:
  Typesetter typesetter_;
  MapLabels labels_;
  std::map<Caption, RgbaImage> badges_;  ///< A cache of rendered marker pins, since the same pin occurs many times.
};

}  // namespace hexmap
