#pragma once

#include "editor/editor.h"

namespace hexmap {

/// Something to draw over the map, at a cell that is in sight.
struct Label {
  enum class Kind : std::uint8_t {
    kNumber,
    kRise,
    kFall,
    kMarker,
    kChosenMarker,
    kMarkerDot,
    kSymmetryCentre,
    kProblem
  };

  Kind kind;
  glm::dvec2 pixel;
  std::string text;
  MarkerId marker = 0;
};

/// Numbers, height arrows and warnings on the cells that have room for them, then the markers, far ones first. The
/// nearest have their names, and the rest are dots.
/// `textPixels` is the height of a line of text.
std::vector<Label> labelsOf(const Editor& editor, double textPixels);

}  // namespace hexmap
