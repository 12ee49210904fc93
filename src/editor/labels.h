#pragma once

#include "editor/displayed_map.h"

namespace hexmap {

/// A number, an arrow or a warning to draw over one hex. The names of places are laid out by `text/label_layout.h`.
struct CellLabel {
  enum class Kind : std::uint8_t { kNumber, kFigures, kRise, kFall, kSymmetryCentre, kProblem };

  Kind kind;
  glm::dvec2 pixel;
  std::string text;
};

/// Returns the numbers, field values, height arrows and warnings for the hexes that have room for them. `textPixels` is
/// the height of a line of text.
std::vector<CellLabel> labelsOf(const DisplayedMap& shown, double textPixels);

/// The route and the line of sight of a measuring tool, as lines on the screen in pixels.
struct MeasurementLines {
  using Line = std::vector<glm::dvec2>;

  std::vector<Line> routes;  ///< Routes follow the ground.
  std::vector<Line> sights;  ///< Lines of sight run at eye height.
  std::optional<glm::dvec2> textAt;
};

MeasurementLines measurementLinesOf(const DisplayedMap& shown);

}  // namespace hexmap
