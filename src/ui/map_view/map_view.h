#pragma once

#include "editor/input/input_state.h"
#include "editor/labels.h"
#include "scene/screen.h"
#include "text/label_layout.h"
#include "ui/compat.h"

namespace hexmap {

// Players may see everything that ui/map_view draws. To keep the game master's secrets, this code gets only a
// `DisplayedMap`, and never the editor's `Tab` with the full map.

/// The timing and memory figures that the menu item View > Statistics shows.
struct FrameStatistics {
  double frameSeconds = 0;
  DrawCounts counts;
  std::size_t meshBytes = 0;
  std::size_t historyBytes = 0;
  std::size_t processBytes = 0;
  std::string renderer;
};

/// The part of the window that shows the map, and everything that is drawn over the map there.
struct MapView {
  ViewportPlacement screen;

  // `Application` sets the following members of the map view.
  ImTextureID minimap{};
  glm::ivec2 minimapSize{1};
  std::optional<FrameStatistics> statistics;  ///< The performance figures to show, or nothing to hide them.

  // `layOutLabels` sets the following members of the map view.
  std::optional<DisplayedMap> shown;  ///< The map on display. It is empty until the map is first rendered.
  std::vector<CellLabel> labels;
  std::vector<PlacedCaption> captions;
  MeasurementLines measurementLines;

  LabelLayout layout;
  ImRect navigatorArea;
};

/// Stores the map to display in `view`, and positions its labels. Call it each time the 3D map is rendered. Returns the
/// screen areas of place names, so that a click on a name can find its place marker.
std::vector<MarkerNameArea> layOutLabels(MapView& view, DisplayedMap shown);

/// What the user has asked for by clicking the compass or the minimap.
struct MinimapOrCompassClick {
  bool faceNorth = false;
  std::optional<glm::dvec2> lookAt;  ///< The map position to centre the camera on, in hex radii.
};

void drawStatusBar(const DisplayedMap& shown);

// The following drawing functions require `view.shown` to hold a map.
MinimapOrCompassClick drawNavigator(MapView& view);
/// Draws the non-interactive overlays on the map: labels, the legend, messages and statistics.
void drawOverMap(const MapView& view);
void drawLabels(const MapView& view, ImDrawList* list);
/// Returns the screen rectangle of the map's legend, or an empty rectangle if there is no legend.
ImRect legendArea(const MapView& view);
void drawLegend(const MapView& view, ImDrawList* list);

}  // namespace hexmap
