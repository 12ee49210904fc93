#include "offscreen/picture_labels.h"

namespace hexmap {

PictureLabels::PictureLabels(const Map& map, const View& view, LabelRequest request) {
  request.still = true;
  labels_ = LabelLayout().place(map, view, request, typesetter_);
}

void PictureLabels::draw(PixelStrip& band) {
  for (const auto& [caption, box, marker] : labels_.captions) {
    if (overlap(box, {{0, band.top}, {band.width, band.end}}).empty()) continue;
    if (caption.style == CaptionStyle::kBadge && !badges_.contains(caption))
      badges_[caption] = typesetter_.draw(caption);
    band.draw(caption.style == CaptionStyle::kBadge ? badges_[caption] : typesetter_.draw(caption), box.begin);
  }
}

}  // namespace hexmap
