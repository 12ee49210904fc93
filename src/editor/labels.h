#pragma once

#include "editor/displayed_map.h"

namespace hexmap {

/// Something small to draw over the map, at a cell that is in sight. `text/label_layout.h` places the names.
struct CellLabel {
  enum class Kind : std::uint8_t { kNumber, kFigures, kRise, kFall, kSymmetryCentre, kProblem };

  Kind kind;
  glm::dvec2 pixel;
  std::string text;
};

/// Numbers, the figures of fields, height arrows and warnings, on the cells that have room for them.
/// `textPixels` is the height of a line of text.
std::vector<CellLabel> labelsOf(const DisplayedMap& shown, double textPixels);

/// A measure on the screen.
struct MeasurementLines {
  using Line = std::vector<glm::dvec2>;

  std::vector<Line> routes;  ///< They follow the ground.
  std::vector<Line> sights;  ///< From eye to eye.
  std::optional<glm::dvec2> textAt;
};

MeasurementLines measurementLinesOf(const DisplayedMap& shown);

}  // namespace hexmap
