#pragma once

#include "editor/displayed_map.h"

namespace hexmap {

/// A number, an arrow or a warning to draw over one hex. Marker names are laid out separately, by
/// `text/label_layout.h`.
struct CellLabel {
  enum class CellLabelKind : std::uint8_t { kNumber, kFigures, kRise, kFall, kSymmetryCentre, kProblem };

  CellLabelKind kind;
  glm::dvec2 pixel;
  std::string text;
};

/// Returns the labels (coordinates, elevations, data layer values, arrows and warnings) of the hexes that are large
/// enough on the screen. `textPixels` is the height of a line of text.
std::vector<CellLabel> labelsOf(const DisplayedMap& shown, double textPixels);

/// The route and the line of sight of a measuring tool, as lines on the screen in pixels.
struct MeasurementLines {
  using ScreenPolyline = std::vector<glm::dvec2>;

  std::vector<ScreenPolyline> routes;  ///< The polylines of a measured movement route, which follow the ground.
  std::vector<ScreenPolyline> sights;  ///< The polylines of a line of sight, which runs at eye height.
  std::optional<glm::dvec2> textAt;
};

MeasurementLines measurementLinesOf(const DisplayedMap& shown);

}  // namespace hexmap
