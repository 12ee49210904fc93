#pragma once

#include "text/band.h"
#include "text/caption.h"
#include "text/label_layout.h"

namespace hexmap {

/// Figures to write on cells, of a picture that shows them at known pixels.
struct CellFigures {
  struct Figure {
    std::string text;  ///< ASCII.
    glm::dvec2 centre;
    int pixels;
  };

  /// Those that may touch a rectangle of pixels.
  std::function<std::vector<Figure>(CellRect)> within;
};

/// The names, pins and figures of a picture. They are placed once, and drawn on it band by band.
class PictureLabels {
 public:
  PictureLabels(const Map& map, const View& view, LabelRequest request, CellFigures figures = {});

  void draw(Band& band);

 private:
  const Sprite& spriteOf(const Caption& caption);
  [[nodiscard]] static CellRect boxOf(const CellFigures::Figure& figure);

  Typesetter typesetter_;
  CellFigures figures_;
  MapLabels labels_;
  std::map<Caption, Sprite> sprites_;  ///< Of badges and single figures, which come again and again.
};

}  // namespace hexmap
