#include "offscreen/picture_labels.h"

#include <numeric>

namespace hexmap {
namespace {

/// From one figure to the next, as a share of their height.
double advanceOf(char figure) { return figure == ',' || figure == ' ' ? 0.3 : 0.62; }

double widthOf(const CellFigures::Figure& figure) {
  return figure.pixels * std::transform_reduce(figure.text.begin(), figure.text.end(), 0.0, std::plus(), advanceOf);
}

}  // namespace

PictureLabels::PictureLabels(const Map& map, const View& view, LabelRequest request, CellFigures figures)
    : figures_(std::move(figures)) {
  request.still = true;
  if (figures_.within) {
    request.touchesNumber = [this](CellRect box) {
      return std::ranges::any_of(figures_.within(box),
                                 [&](const auto& figure) { return !overlap(box, boxOf(figure)).empty(); });
    };
  }
  labels_ = LabelLayout().place(map, view, request, typesetter_);
}

CellRect PictureLabels::boxOf(const CellFigures::Figure& figure) {
  return boxAround(figure.centre, {widthOf(figure) + 2, figure.pixels});
}

const Sprite& PictureLabels::spriteOf(const Caption& caption) {
  const auto [entry, added] = sprites_.try_emplace(caption);
  if (added) entry->second = typesetter_.draw(caption);
  return entry->second;
}

void PictureLabels::draw(Band& band) {
  const CellRect area{{0, band.top}, {band.width, band.end}};
  for (const CellFigures::Figure& figure :
       figures_.within ? figures_.within(area) : std::vector<CellFigures::Figure>()) {
    if (labels_.taken.touches(boxOf(figure))) continue;
    // All halos first, so that none lies over the figure before it.
    for (const Caption& look :
         {Caption{.pixels = figure.pixels, .ink = {}}, Caption{.pixels = figure.pixels, .halo = {}}}) {
      Caption single = look;
      glm::dvec2 pen = figure.centre - glm::dvec2(widthOf(figure) / 2, 0);
      for (const char character : figure.text) {
        single.text = character;
        const double advance = advanceOf(character) * figure.pixels;
        const Sprite& sprite = spriteOf(single);
        band.draw(sprite, boxAround(pen + glm::dvec2(advance / 2, 0), sprite.size).begin);
        pen.x += advance;
      }
    }
  }
  for (const auto& [caption, box, marker] : labels_.captions) {
    if (overlap(box, area).empty()) continue;
    caption.hand == Hand::kBadge ? band.draw(spriteOf(caption), box.begin)
                                 : band.draw(typesetter_.draw(caption), box.begin);
  }
}

}  // namespace hexmap
